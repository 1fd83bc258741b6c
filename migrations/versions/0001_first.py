"""The first schema, with a school and four houses to play in until it is set up."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "houses",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.String(length=24), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_houses")),
    )
    op.create_table(
        "login_failures",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("account", sa.String(length=16), nullable=False),
        sa.Column("browser", sa.String(length=32), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_login_failures")),
    )
    op.create_index(op.f("ix_login_failures_account"), "login_failures", ["account"], unique=False)
    op.create_index(
        op.f("ix_login_failures_created_at"), "login_failures", ["created_at"], unique=False
    )
    op.create_table(
        "school",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(length=60), nullable=False),
        sa.Column("time_zone", sa.String(length=64), nullable=False),
        sa.Column("signup_is_open", sa.Boolean(), nullable=False),
        sa.Column("game_settings", sa.JSON(), server_default="{}", nullable=False),
        sa.Column("cup_rules", sa.JSON(), server_default="{}", nullable=False),
        sa.Column("blocked_words", sa.JSON(), server_default="[]", nullable=False),
        sa.Column("allowed_words", sa.JSON(), server_default="[]", nullable=False),
        sa.Column("open_days", sa.JSON(), server_default="[0, 1, 2, 3, 4, 5, 6]", nullable=False),
        sa.Column("opens_at", sa.Time(), nullable=True),
        sa.Column("closes_at", sa.Time(), nullable=True),
        sa.Column("retention_days", sa.Integer(), server_default="30", nullable=False),
        sa.Column("revision", sa.Integer(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_school")),
    )
    op.create_table(
        "terms",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(length=60), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_terms")),
    )
    op.create_table(
        "word_lists",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(length=22), nullable=False),
        sa.Column("words", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_word_lists")),
        sa.UniqueConstraint("name", name=op.f("uq_word_lists_name")),
    )
    op.create_table(
        "house_totals",
        sa.Column("period", sa.String(length=32), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("house_id", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("capped", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["house_id"], ["houses.id"], name=op.f("fk_house_totals_house_id")),
        sa.PrimaryKeyConstraint("period", "game", "house_id", name=op.f("pk_house_totals")),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("username", sa.String(length=64), nullable=False),
        sa.Column("nickname", sa.String(length=32), nullable=False),
        sa.Column(
            "role",
            sa.Enum(
                "GUEST", "PUPIL", "MODERATOR", "ADMIN", name="rank", native_enum=False, length=16
            ),
            nullable=False,
        ),
        sa.Column("password_hash", sa.String(length=200), nullable=True),
        sa.Column("session_key", sa.String(length=16), nullable=False),
        sa.Column("house_id", sa.Integer(), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("card_hash", sa.String(length=64), nullable=True),
        sa.Column("provider_subject", sa.String(length=512), nullable=True),
        sa.Column("has_slower_pace", sa.Boolean(), nullable=False),
        sa.Column("given_name", sa.String(length=100), nullable=True),
        sa.Column("family_name", sa.String(length=100), nullable=True),
        sa.Column("email", sa.String(length=254), nullable=True),
        sa.Column("school_id", sa.String(length=64), nullable=True),
        sa.Column("year", sa.String(length=16), nullable=True),
        sa.Column("class_name", sa.String(length=32), nullable=True),
        sa.ForeignKeyConstraint(["house_id"], ["houses.id"], name=op.f("fk_players_house_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_players")),
        sa.UniqueConstraint("card_hash", name=op.f("uq_players_card_hash")),
        sa.UniqueConstraint("nickname", name=op.f("uq_players_nickname")),
        sa.UniqueConstraint("provider_subject", name=op.f("uq_players_provider_subject")),
        sa.UniqueConstraint("username", name=op.f("uq_players_username")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_players_class_name"), "players", ["class_name"], unique=False)
    op.create_index(op.f("ix_players_created_at"), "players", ["created_at"], unique=False)
    op.create_index(op.f("ix_players_email"), "players", ["email"], unique=False)
    op.create_index(op.f("ix_players_house_id"), "players", ["house_id"], unique=False)
    op.create_table(
        "audit",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("staff_id", sa.Integer(), nullable=True),
        sa.Column("action", sa.String(length=300), nullable=False),
        sa.Column("about_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["about_id"], ["players.id"], name=op.f("fk_audit_about_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["staff_id"], ["players.id"], name=op.f("fk_audit_staff_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_audit")),
    )
    op.create_table(
        "rankings",
        sa.Column("period", sa.String(length=32), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("capped", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_rankings_player_id")),
        sa.PrimaryKeyConstraint("period", "game", "player_id", name=op.f("pk_rankings")),
    )
    op.create_index(
        op.f("ix_rankings_period_game_total"), "rankings", ["period", "game", "total"], unique=False
    )
    op.create_index(
        op.f("ix_rankings_period_player_id_game_total_capped"),
        "rankings",
        ["period", "player_id", "game", "total", "capped"],
        unique=False,
    )
    op.create_index(op.f("ix_rankings_player_id"), "rankings", ["player_id"], unique=False)
    op.create_table(
        "rooms",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("code", sa.String(length=6), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column(
            "kind",
            sa.Enum(
                "OPEN", "CLASS", "SOLO", "PRACTICE", name="roomkind", native_enum=False, length=16
            ),
            nullable=False,
        ),
        sa.Column("host_id", sa.Integer(), nullable=True),
        sa.Column("sole_key", sa.String(length=48), nullable=True),
        sa.Column("is_listed", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("active_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("epoch", sa.Integer(), nullable=False),
        sa.Column("owner", sa.String(length=16), nullable=True),
        sa.Column("leased_until", sa.Double(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.Column("room_time", sa.Double(), nullable=False),
        sa.Column("snapshot", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["host_id"], ["players.id"], name=op.f("fk_rooms_host_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rooms")),
        sa.UniqueConstraint("code", name=op.f("uq_rooms_code")),
        sa.UniqueConstraint("sole_key", name=op.f("uq_rooms_sole_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_rooms_ended_at"), "rooms", ["ended_at"], unique=False)
    op.create_index(op.f("ix_rooms_host_id"), "rooms", ["host_id"], unique=False)
    op.create_index(op.f("ix_rooms_owner"), "rooms", ["owner"], unique=False)
    op.create_table(
        "attendance",
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_attendance_player_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name=op.f("fk_attendance_room_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("room_id", "player_id", name=op.f("pk_attendance")),
    )
    op.create_index(op.f("ix_attendance_player_id"), "attendance", ["player_id"], unique=False)
    op.create_table(
        "keepsakes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name=op.f("fk_keepsakes_room_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_keepsakes")),
        sa.UniqueConstraint("room_id", "number", name=op.f("uq_keepsakes_room_id_number")),
    )
    op.create_index(op.f("ix_keepsakes_created_at"), "keepsakes", ["created_at"], unique=False)
    op.create_table(
        "points",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("house_id", sa.Integer(), nullable=True),
        sa.Column("game", sa.String(length=16), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=False),
        sa.Column("room_id", sa.Integer(), nullable=True),
        sa.Column("cause", sa.String(length=200), nullable=False),
        sa.Column("reason", sa.String(length=200), nullable=False),
        sa.Column("voids_id", sa.Integer(), nullable=True),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("term_id", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["house_id"], ["houses.id"], name=op.f("fk_points_house_id")),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=op.f("fk_points_player_id")),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name=op.f("fk_points_room_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(["term_id"], ["terms.id"], name=op.f("fk_points_term_id")),
        sa.ForeignKeyConstraint(["voids_id"], ["points.id"], name=op.f("fk_points_voids_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_points")),
        sa.UniqueConstraint("cause", name=op.f("uq_points_cause")),
    )
    op.create_index(
        op.f("ix_points_player_id_game_amount"),
        "points",
        ["player_id", "game", "amount"],
        unique=False,
    )
    op.create_index(op.f("ix_points_room_id"), "points", ["room_id"], unique=False)
    op.create_index(op.f("ix_points_voids_id"), "points", ["voids_id"], unique=False)
    op.create_table(
        "remarks",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("room_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(length=16), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("drawing", sa.Text(), nullable=False),
        sa.Column("reporter_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_remarks_player_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["reporter_id"],
            ["players.id"],
            name=op.f("fk_remarks_reporter_id"),
            ondelete="SET NULL",
        ),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name=op.f("fk_remarks_room_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_remarks")),
    )
    op.create_index(op.f("ix_remarks_created_at"), "remarks", ["created_at"], unique=False)
    op.create_index(op.f("ix_remarks_kind_id"), "remarks", ["kind", "id"], unique=False)
    op.create_index(op.f("ix_remarks_player_id"), "remarks", ["player_id"], unique=False)
    op.create_index(op.f("ix_remarks_room_id"), "remarks", ["room_id"], unique=False)
    op.create_table(
        "keepsake_players",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("keepsake_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["keepsake_id"],
            ["keepsakes.id"],
            name=op.f("fk_keepsake_players_keepsake_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name=op.f("fk_keepsake_players_player_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("player_id", "keepsake_id", name=op.f("pk_keepsake_players")),
    )
    op.create_index(
        op.f("ix_keepsake_players_keepsake_id"), "keepsake_players", ["keepsake_id"], unique=False
    )
    op.execute(
        "INSERT INTO school (id, name, time_zone, signup_is_open) "
        "VALUES (1, 'Our school', 'UTC', TRUE)"
    )
    op.execute("INSERT INTO houses VALUES (0, 'Ember'), (1, 'Tide'), (2, 'Grove'), (3, 'Dawn')")
    op.execute("INSERT INTO terms (name) VALUES ('First term')")
