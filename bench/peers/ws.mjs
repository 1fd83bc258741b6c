// A bare relay on `ws`: each message goes to everybody in the sender's room.

import { WebSocketServer } from "ws";

const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: false, skipUTF8Validation: true });

server.on("connection", (socket, request) => {
  const room = rooms.get(request.url) ?? new Set();
  rooms.set(request.url, room.add(socket));
  socket.on("close", () => room.delete(socket));
  socket.on("message", (bytes) => {
    for (const each of room) each.send(bytes, { binary: false }); // text that need not be encoded again
  });
  socket.send("joined");
});
server.on("listening", () => console.log(`Listening at http://127.0.0.1:${server.address().port}`));
