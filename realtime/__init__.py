"""The room engine: runs any game's rules, and carries commands in and changed views out.

websocket, event_stream ─ commands ─▶ room ─▶ match ─▶ the game
          ▲                            │ └──▶ the database
          └─── outbox ◀── screens ◀────┘
"""
