/** What the browser's WebSocket and Node's have in common. */
interface Socket {
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
}

interface Listener<News> {
  /** Called after each opening, since news may have been missed before it. */
  onOpen?(): void;
  onNews(news: News): void;
  onDrop?(): void;
}

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;
/** A connection can die without a word, so a quiet one is asked whether it is still there. */
const PING_AFTER_MS = 20_000;
const ANSWER_WITHIN_MS = 5000;

/** One of the API's live sockets, which opens itself again whenever it drops. */
export class LiveSocket<News> {
  private readonly open: () => Socket;
  private readonly listener: Listener<News>;
  private socket: Socket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pause = FIRST_PAUSE_MS;

  constructor(open: () => Socket, listener: Listener<News>) {
    this.open = open;
    this.listener = listener;
    this.connect();
  }

  /** Connects afresh, as is wise when the network has changed. */
  connect(): void {
    this.close();
    const socket = this.open();
    this.socket = socket;
    const isCurrent = (): boolean => this.socket === socket;
    socket.addEventListener('open', () => isCurrent() && this.opened());
    socket.addEventListener('message', ({ data }) => isCurrent() && this.hear(String(data)));
    socket.addEventListener('close', () => isCurrent() && this.drop());
    socket.addEventListener('error', () => isCurrent() && this.drop());
    this.after(PING_AFTER_MS, () => this.drop());
  }

  close(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = undefined;
    socket?.close();
  }

  private opened(): void {
    this.after(PING_AFTER_MS, () => this.ping());
    this.listener.onOpen?.();
  }

  private hear(text: string): void {
    this.pause = FIRST_PAUSE_MS;
    this.after(PING_AFTER_MS, () => this.ping());
    if (text !== 'pong') this.listener.onNews(JSON.parse(text));
  }

  private ping(): void {
    this.socket?.send('ping');
    this.after(ANSWER_WITHIN_MS, () => this.drop());
  }

  private drop(): void {
    this.close();
    // Chance keeps a whole room from coming back at the same moment.
    this.after(this.pause * (0.5 + Math.random() / 2), () => this.connect());
    this.pause = Math.min(this.pause * 2, LONGEST_PAUSE_MS);
    this.listener.onDrop?.();
  }

  private after(milliseconds: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, milliseconds);
  }
}

/** The address of a live socket, from that of the API. */
export const socketUrl = (apiUrl: string, path: string): string =>
  apiUrl.replace(/^http/, 'ws') + path;
