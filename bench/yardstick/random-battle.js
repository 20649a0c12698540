import { TeamGenerators } from '@pkmn/randoms';
import { BattleStreams, RandomPlayerAI, Teams } from '@pkmn/sim';

Teams.setGeneratorFactory(TeamGenerators);

/** One seeded random battle between the simulator's own random players, fought to its end. */
export async function randomBattle(number) {
  const seed = (part) => `${number},${part},3,4`;
  const streams = BattleStreams.getPlayerStreams(new BattleStreams.BattleStream());
  const players = ['p1', 'p2'].map((id, index) => {
    void new RandomPlayerAI(streams[id], { seed: seed(1 + index) }).start();
    return `>player ${id} ${JSON.stringify({ name: id, seed: seed(3 + index) })}`;
  });
  const start = `>start ${JSON.stringify({ formatid: 'gen9randombattle', seed: seed(0) })}`;
  void streams.omniscient.write([start, ...players].join('\n'));
  for await (const chunk of streams.omniscient) if (/^\|(win\||tie$)/m.test(chunk)) return;
  throw new Error(`Battle ${number} did not end.`);
}
