// A relay on Socket.IO: each message goes to everybody in the sender's room.

import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false, serveClient: false });

// As Socket.IO's advice on memory suggests.
io.engine.on("connection", (connection) => {
  connection.request = null;
});
io.on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on("ink", (step) => io.to(room).emit("ink", step));
});
http.listen(0, "127.0.0.1", () => console.log(`Listening at http://127.0.0.1:${http.address().port}`));
