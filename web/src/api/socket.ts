import type { Message } from './types';

const GONE = 4404;

interface Handlers {
  message(message: Message): void;
  online(online: boolean): void;
  gone(reason: string): void;
}

/** A game's live messages. It reconnects by itself, and each connection starts with a snapshot. */
export class GameSocket {
  #socket: WebSocket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(
    private readonly id: string,
    private readonly on: Handlers,
  ) {
    this.reconnect();
  }

  reconnect() {
    this.close();
    const scheme = location.protocol === 'https:' ? 'wss' : 'ws';
    const socket = new WebSocket(`${scheme}://${location.host}/api/games/${this.id}/live`);
    socket.onmessage = (event) => {
      this.#failures = 0;
      this.on.online(true);
      this.on.message(JSON.parse(event.data as string) as Message);
    };
    socket.onclose = (event) => {
      if (event.code === GONE) return this.on.gone(event.reason);
      this.on.online(false);
      this.#retry = setTimeout(() => this.reconnect(), Math.min(250 * 2 ** this.#failures++, 3000));
    };
    this.#socket = socket;
  }

  close() {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    // Closing a socket that is still connecting is reported as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
