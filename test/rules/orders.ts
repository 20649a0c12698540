export const STRIKE = { intents: [{ kind: 'strike', target: null }] };
export const SHOOT = { intents: [{ kind: 'shoot', target: null }] };
export const onward = (gait, rest = {}) => ({ gait, course: { kind: 'onward' }, ...rest });
