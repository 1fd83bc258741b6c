"""A relay on Flask-SocketIO: each message goes to everybody in the sender's room."""

from flask import Flask, session
from flask_socketio import SocketIO, join_room

app = Flask(__name__)
app.secret_key = "for the room's name alone"
# Without `async_handlers`, no greenlet is started for each message.
socketio = SocketIO(app, async_mode="gevent", transports=["websocket"], async_handlers=False)


def join(auth: dict[str, str]) -> None:
    session["room"] = auth["room"]
    join_room(auth["room"])


def relay(step: str) -> None:
    socketio.emit("ink", step, to=session["room"])


socketio.on_event("connect", join)
socketio.on_event("ink", relay)
