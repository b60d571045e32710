import { getContext, setContext } from 'svelte';
import type { GameInfo } from '../api/types';

const KEY = Symbol('game');

export const provideGame = (game: GameInfo) => setContext(KEY, game);

/** The game that the surrounding page shows. */
export const theGame = () => getContext<GameInfo>(KEY);
