import { answer, messageOf, server } from '../../../api/client';
import { sending } from '../../../api/documents';
import type { Api } from '../../../api/types';

/** The person's answers about a file that could be read in several ways. */
export interface Picks {
  season?: string;
  sheet?: string;
  figures?: 'averages' | 'totals';
  team?: string;
  column?: string[];
}

/** A file on its way to becoming teams. The server keeps nothing of it until `store`. */
export class Upload {
  picks = $state.raw<Picks>({});
  preview = $state.raw<Api['TeamsPreview']>();
  refusal = $state.raw<Api['Ambiguous']>();
  isReading = $state(false);

  constructor(readonly file: File) {}

  /** Reads the file with these answers added. Of overlapping calls, the last one counts. */
  async read(more: Picks = {}) {
    const picks = (this.picks = { ...this.picks, ...more });
    this.isReading = true;
    const request = server.POST('/api/teams/import/preview', sending(this.file, picks));
    let preview, refusal;
    try {
      preview = await answer(request);
    } catch (error) {
      const reply = await request.catch(() => undefined);
      refusal = { ...reply?.error, detail: messageOf(error) };
    }
    if (picks === this.picks)
      [this.preview, this.refusal, this.isReading] = [preview, refusal, false];
  }

  /** Stores the teams at these places in the preview. */
  store(keep: number[]) {
    return answer(server.POST('/api/teams/import', sending(this.file, { ...this.picks, keep })));
  }
}
