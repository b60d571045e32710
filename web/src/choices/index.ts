import type { Prompt } from '../api/types';
import { DieChooser } from '../table/die';
import { BreakChooser, GrabChooser } from './ball';
import type { Table } from './chooser.svelte';
import { DefenseChooser } from './defense';
import { MoveChooser } from './move';
import { OffenseChooser } from './offense';
import { SetUpChooser } from './setUp';

export function chooserFor(table: Table, prompt: Prompt) {
  switch (prompt.kind) {
    case 'set_up':
      return new SetUpChooser(table, prompt);
    case 'offense':
      return new OffenseChooser(table, prompt);
    case 'defense':
      return new DefenseChooser(table, prompt);
    case 'move':
      return new MoveChooser(table, prompt);
    case 'grab':
      return new GrabChooser(table, prompt);
    case 'die':
      return new DieChooser(table, prompt);
    case 'break':
      return new BreakChooser(table, prompt);
  }
}

export type AnyChooser = ReturnType<typeof chooserFor>;
