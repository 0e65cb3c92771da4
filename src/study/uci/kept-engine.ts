import { type EngineSetup, UciClient } from './client';

/** An engine that is started when it is first needed, and again after each failure. */
export class KeptEngine {
  private client: UciClient | null = null;

  constructor(private readonly setup: EngineSetup) {}

  /** The engine, running and with nothing learnt. */
  async fresh(): Promise<UciClient> {
    const known = this.client?.alive ? this.client : null;
    const client = (this.client = known ?? new UciClient(this.setup));
    try {
      if (!known) await client.greet();
      await client.newGame();
      return client;
    } catch (error) {
      client.close();
      // It died after its last answer, which is no fault of the work to come.
      if (known && this.client === known) return this.fresh();
      throw error;
    }
  }

  close(): void {
    this.client?.close();
    this.client = null;
  }
}
