/** A field with that terrain right across it, from one column to another. */
export const strip = (terrain, from, to = from) => ({
  features: [
    {
      terrain,
      area: [
        [from, 0],
        [to, 59],
      ],
    },
  ],
});
