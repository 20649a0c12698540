export const offered = (fight, id) =>
  fight.questions.find((question) => question.id === id)?.choices.map(({ value }) => value);
