// The library has no types of its own. These cover what bot.js uses.
declare module "msgpack5rpc" {
  import { EventEmitter } from "node:events";

  class Session extends EventEmitter {
    attach(writer: NodeJS.WritableStream, reader: NodeJS.ReadableStream): void;
    request(method: string, params: unknown[], onReply: (error: any, result: unknown) => void): void;
  }
  export = Session;
}
