//! The tables, as both databases have them.

diesel::table! {
    clubs (id) {
        id -> Binary,
        name -> Text,
        public_ratings -> Bool,
        created_at -> BigInt,
        public_site -> Bool,
    }
}

diesel::table! {
    branches (id) {
        id -> Binary,
        club_id -> Binary,
        name -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    players (id) {
        id -> Binary,
        club_id -> Binary,
        name -> Text,
        search_key -> Text,
        deleted -> Bool,
        created_at -> BigInt,
        other_names -> Text,
        profile -> Text,
        branch_id -> Nullable<Binary>,
        number_key -> Nullable<Text>,
        membership -> Text,
        self_made -> Bool,
        hidden -> Bool,
        added_by -> Nullable<Binary>,
        external_id -> Nullable<Text>,
    }
}

diesel::table! {
    tournaments (id) {
        id -> Binary,
        club_id -> Binary,
        name -> Text,
        game -> Text,
        public -> Bool,
        finished -> Bool,
        rounds_seated -> Integer,
        played_at -> BigInt,
        created_at -> BigInt,
        settings -> Text,
        dated -> Bool,
        branch_id -> Nullable<Binary>,
    }
}

diesel::table! {
    entries (id) {
        id -> Binary,
        tournament_id -> Binary,
        number -> Integer,
        status -> Text,
        players -> Text,
        wishes -> Text,
        members -> Text,
        profile -> Text,
        waiting_since -> Nullable<BigInt>,
    }
}

diesel::table! {
    entry_players (player_id, tournament_id) {
        player_id -> Binary,
        tournament_id -> Binary,
        entry_id -> Binary,
    }
}

diesel::table! {
    rounds (tournament_id, number) {
        tournament_id -> Binary,
        number -> Integer,
        seated_at -> BigInt,
        draw -> Text,
        scores -> Text,
    }
}

diesel::table! {
    round_revisions (tournament_id, round, revision) {
        tournament_id -> Binary,
        round -> Integer,
        revision -> Integer,
        event -> Text,
    }
}

diesel::table! {
    adjustments (id) {
        id -> Binary,
        tournament_id -> Binary,
        entry_id -> Binary,
        points -> Text,
        reason -> Text,
        created_at -> BigInt,
        stage -> Integer,
    }
}

diesel::table! {
    leagues (id) {
        id -> Binary,
        club_id -> Binary,
        name -> Text,
        public -> Bool,
        created_at -> BigInt,
        settings -> Text,
        branch_id -> Nullable<Binary>,
    }
}

diesel::table! {
    league_tournaments (league_id, tournament_id) {
        league_id -> Binary,
        tournament_id -> Binary,
        terms -> Text,
    }
}

diesel::allow_tables_to_appear_in_same_query!(league_tournaments, tournaments, versions);

diesel::table! {
    matches (id) {
        id -> Binary,
        club_id -> Binary,
        game -> Text,
        tournament_id -> Nullable<Binary>,
        round -> Nullable<Integer>,
        table_number -> Nullable<Integer>,
        status -> Text,
        played_at -> BigInt,
        created_at -> BigInt,
        version -> Integer,
        rated_version -> BigInt,
        hand_count -> Integer,
        lineup -> Text,
        decisions -> Text,
        tally -> Text,
        setup -> Text,
        state -> Text,
        saved -> Text,
        branch_id -> Nullable<Binary>,
        name -> Nullable<Text>,
        public -> Bool,
        started_by -> Nullable<Binary>,
        external_id -> Nullable<Text>,
        metadata -> Nullable<Text>,
    }
}

diesel::table! {
    match_players (player_id, match_id) {
        player_id -> Binary,
        match_id -> Binary,
    }
}

diesel::table! {
    hands (match_id, number) {
        match_id -> Binary,
        number -> Integer,
        client_id -> Nullable<Binary>,
        revision -> Integer,
        dealer -> Integer,
        struck -> Bool,
        size -> Integer,
        contract -> Nullable<Text>,
        line -> Nullable<Text>,
        context -> Nullable<Text>,
        authorship -> Text,
        submitted -> Text,
    }
}

diesel::table! {
    revisions (match_id, revision) {
        match_id -> Binary,
        revision -> Integer,
        size -> Integer,
        event -> Text,
    }
}

diesel::table! {
    keys (id) {
        id -> Binary,
        club_id -> Binary,
        hash -> Binary,
        name -> Text,
        role -> Text,
        admin -> Bool,
        match_id -> Nullable<Binary>,
        seat -> Nullable<Integer>,
        created_at -> BigInt,
        branch_id -> Nullable<Binary>,
        player_id -> Nullable<Binary>,
    }
}

diesel::table! {
    first_answers (key_id, idempotency_key) {
        key_id -> Binary,
        idempotency_key -> Text,
        fingerprint -> Binary,
        created_at -> BigInt,
        location -> Nullable<Text>,
        answer -> Nullable<Text>,
    }
}

diesel::table! {
    versions (owner, topic) {
        owner -> Binary,
        topic -> Text,
        version -> BigInt,
    }
}

diesel::table! {
    changes (seq) {
        seq -> BigInt,
        club_id -> Binary,
        kind -> Text,
        resource_id -> Binary,
        number -> Nullable<Integer>,
        tournament_id -> Nullable<Binary>,
        deleted -> Bool,
        changed_at -> BigInt,
        rescored -> Bool,
    }
}

diesel::table! {
    change_horizon (seq) {
        seq -> BigInt,
    }
}

diesel::table! {
    plays (match_id) {
        match_id -> Binary,
        id -> Binary,
        number -> Integer,
        move_count -> Integer,
        stamp -> Binary,
        opening -> Text,
    }
}

diesel::table! {
    moves (match_id, number) {
        match_id -> Binary,
        number -> Integer,
        made -> Text,
    }
}

diesel::allow_tables_to_appear_in_same_query!(matches, match_players, hands, tournaments);
diesel::allow_tables_to_appear_in_same_query!(changes, hands);
diesel::allow_tables_to_appear_in_same_query!(adjustments, tournaments);
diesel::allow_tables_to_appear_in_same_query!(round_revisions, tournaments);
diesel::allow_tables_to_appear_in_same_query!(first_answers, keys);
diesel::allow_tables_to_appear_in_same_query!(keys, match_players);
diesel::allow_tables_to_appear_in_same_query!(revisions, matches);
diesel::allow_tables_to_appear_in_same_query!(revisions, match_players);
diesel::allow_tables_to_appear_in_same_query!(entries, entry_players, players);
diesel::allow_tables_to_appear_in_same_query!(entry_players, tournaments);
diesel::allow_tables_to_appear_in_same_query!(entry_players, league_tournaments);

diesel::table! {
    webhooks (id) {
        id -> Binary,
        club_id -> Binary,
        secret -> Binary,
        active -> Bool,
        gathered -> BigInt,
        claimed_until -> BigInt,
        retry_at -> BigInt,
        created_at -> BigInt,
        settings -> Text,
        old_secrets -> Text,
    }
}

diesel::table! {
    deliveries (id) {
        id -> Binary,
        webhook_id -> Binary,
        status -> Text,
        first_change -> BigInt,
        last_change -> BigInt,
        failures -> Integer,
        created_at -> BigInt,
        attempts -> Text,
    }
}

diesel::allow_tables_to_appear_in_same_query!(webhooks, deliveries, changes);

diesel::table! {
    import_answers (club_id, fingerprint) {
        club_id -> Binary,
        fingerprint -> Binary,
        answers -> Text,
        given_at -> BigInt,
    }
}

// Only SQLite has the tables below.

diesel::table! {
    undo_writes (id) {
        id -> BigInt,
        club_id -> Binary,
        touched_at -> BigInt,
        abandoned -> Bool,
    }
}

diesel::table! {
    undo_steps (step) {
        step -> BigInt,
        write_id -> BigInt,
        statement -> Text,
    }
}

diesel::table! {
    sqlite_sequence (name) {
        name -> Text,
        seq -> BigInt,
    }
}
