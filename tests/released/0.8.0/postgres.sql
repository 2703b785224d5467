CREATE TABLE public.batches (
    id bigint NOT NULL,
    job_id integer NOT NULL,
    recipe_id integer NOT NULL,
    start bigint NOT NULL,
    stop bigint NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    worker text,
    pid integer,
    lease_until double precision,
    result bytea,
    urgent boolean DEFAULT false NOT NULL,
    unseen boolean DEFAULT false NOT NULL,
    CONSTRAINT batches_not_empty CHECK ((start < stop))
);
ALTER TABLE ONLY public.batches ALTER COLUMN result SET STORAGE EXTERNAL;
CREATE SEQUENCE public.batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.batches_id_seq OWNED BY public.batches.id;
CREATE TABLE public.capped_boards (
    id bigint NOT NULL,
    recipe_id integer NOT NULL,
    cells bytea NOT NULL
);
CREATE SEQUENCE public.capped_boards_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.capped_boards_id_seq OWNED BY public.capped_boards.id;
CREATE TABLE public.cpu_totals (
    recipe_id integer NOT NULL,
    stage text NOT NULL,
    seconds double precision NOT NULL
);
CREATE TABLE public.gridmill_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.guess_totals (
    recipe_id integer NOT NULL,
    verdict text NOT NULL,
    candidates bigint NOT NULL
);
CREATE TABLE public.job_puzzles (
    job_id integer NOT NULL,
    "position" bigint NOT NULL,
    puzzles bytea NOT NULL
);
ALTER TABLE ONLY public.job_puzzles ALTER COLUMN puzzles SET STORAGE EXTERNAL;
CREATE TABLE public.job_repeats (
    job_id integer NOT NULL,
    puzzle_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.jobs (
    id integer NOT NULL,
    mode text NOT NULL,
    title text NOT NULL,
    recipe_id integer,
    seed bigint,
    engine integer NOT NULL,
    grades integer NOT NULL,
    measure_all boolean NOT NULL,
    target bigint NOT NULL,
    cpu_budget double precision,
    deadline double precision,
    state text NOT NULL,
    reason text,
    opened bigint NOT NULL,
    settled bigint NOT NULL,
    accepted bigint NOT NULL,
    surplus bigint NOT NULL,
    outcomes json NOT NULL,
    cpu_seconds json NOT NULL,
    searches json NOT NULL,
    failed_indexes json NOT NULL,
    dry_candidates bigint NOT NULL,
    dry_outcomes json NOT NULL,
    dry_seconds double precision NOT NULL,
    created_at double precision NOT NULL,
    resumed_at double precision NOT NULL,
    resumed_from bigint NOT NULL,
    stepped_at double precision NOT NULL,
    progressed_at double precision NOT NULL,
    ended_at double precision,
    aims json,
    revision bigint DEFAULT '0'::bigint NOT NULL,
    stint_until double precision DEFAULT '0'::double precision NOT NULL,
    retries json DEFAULT '[]'::json NOT NULL,
    pool text,
    CONSTRAINT jobs_counts_in_order CHECK (((accepted <= settled) AND (settled <= opened))),
    CONSTRAINT jobs_state_known CHECK ((state = ANY (ARRAY['open'::text, 'done'::text, 'short'::text, 'cancelled'::text])))
);
CREATE SEQUENCE public.jobs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;
CREATE TABLE public.nights (
    id integer NOT NULL,
    plan text NOT NULL,
    period double precision,
    state text NOT NULL,
    cpu_budget double precision,
    deadline double precision,
    waiting json NOT NULL,
    turns json NOT NULL,
    job_id integer,
    started_at double precision NOT NULL,
    ended_at double precision,
    wanted json DEFAULT '{}'::json NOT NULL,
    CONSTRAINT nights_state_known CHECK ((state = ANY (ARRAY['open'::text, 'filled'::text, 'spent'::text, 'short'::text, 'cancelled'::text])))
);
CREATE SEQUENCE public.nights_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.nights_id_seq OWNED BY public.nights.id;
CREATE TABLE public.outcome_totals (
    recipe_id integer NOT NULL,
    outcome text NOT NULL,
    candidates bigint NOT NULL
);
CREATE TABLE public.pack_puzzles (
    pack_id integer NOT NULL,
    "position" integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    cells bytea NOT NULL,
    paths bytea NOT NULL,
    rule text NOT NULL,
    style text NOT NULL,
    rung text,
    difficulty text NOT NULL,
    score double precision NOT NULL,
    engine integer NOT NULL,
    grades integer NOT NULL,
    seed bigint,
    candidate bigint
);
CREATE TABLE public.packs (
    id integer NOT NULL,
    name text NOT NULL,
    edition json NOT NULL,
    sections json NOT NULL,
    job_id integer,
    created_at double precision NOT NULL,
    editions json DEFAULT '{}'::json NOT NULL
);
CREATE SEQUENCE public.packs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.packs_id_seq OWNED BY public.packs.id;
CREATE TABLE public.period_totals (
    span integer NOT NULL,
    start bigint NOT NULL,
    recipe_id integer NOT NULL,
    accepted bigint NOT NULL,
    duplicate bigint NOT NULL,
    off_target bigint NOT NULL,
    needs_guess bigint NOT NULL,
    multiple bigint NOT NULL,
    "none" bigint NOT NULL,
    capped bigint NOT NULL,
    failed bigint NOT NULL,
    repeats bigint NOT NULL,
    proofs bigint NOT NULL,
    cap_hits bigint NOT NULL,
    cpu_seconds double precision NOT NULL,
    measure_seconds double precision NOT NULL
);
CREATE TABLE public.plans (
    name text NOT NULL,
    schedule text,
    timezone text NOT NULL,
    cpu_budget double precision,
    targets json NOT NULL,
    created_at double precision NOT NULL,
    served_until double precision,
    succeeded_at double precision,
    beat_until double precision DEFAULT '0'::double precision NOT NULL
);
CREATE TABLE public.puzzles (
    number bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    shelf_id integer NOT NULL,
    job_id integer NOT NULL,
    cells bytea NOT NULL,
    paths bytea NOT NULL,
    rung text,
    score double precision NOT NULL,
    engine integer NOT NULL,
    grades integer NOT NULL,
    seed bigint,
    candidate bigint,
    reserved boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.puzzles_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.puzzles_number_seq OWNED BY public.puzzles.number;
CREATE TABLE public.recipes (
    id integer NOT NULL,
    options text NOT NULL,
    source text NOT NULL,
    kind text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    cap integer NOT NULL
);
CREATE SEQUENCE public.recipes_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.recipes_id_seq OWNED BY public.recipes.id;
CREATE TABLE public.repeat_totals (
    recipe_id integer NOT NULL,
    puzzles bigint NOT NULL
);
CREATE TABLE public.replacements (
    id integer NOT NULL,
    pack_id integer NOT NULL,
    "position" integer NOT NULL,
    old_id text NOT NULL COLLATE pg_catalog."C",
    new_id text NOT NULL COLLATE pg_catalog."C",
    replaced_at double precision NOT NULL
);
CREATE SEQUENCE public.replacements_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.replacements_id_seq OWNED BY public.replacements.id;
CREATE TABLE public.search_totals (
    recipe_id integer NOT NULL,
    rung text NOT NULL,
    bound bigint NOT NULL,
    searches bigint NOT NULL,
    cap_hits bigint NOT NULL,
    branches bigint NOT NULL,
    seconds double precision NOT NULL,
    puzzles bigint NOT NULL
);
CREATE TABLE public.shelves (
    id integer NOT NULL,
    kind text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    difficulty text NOT NULL,
    style text NOT NULL,
    rule text NOT NULL,
    source text NOT NULL,
    traits text NOT NULL,
    banked bigint DEFAULT '0'::bigint NOT NULL,
    unused bigint DEFAULT '0'::bigint NOT NULL,
    CONSTRAINT shelves_counts_in_order CHECK (((unused >= 0) AND (unused <= banked)))
);
CREATE SEQUENCE public.shelves_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.shelves_id_seq OWNED BY public.shelves.id;
CREATE TABLE public.stock_use (
    hour bigint NOT NULL,
    shelf_id integer NOT NULL,
    puzzles bigint NOT NULL
);
CREATE TABLE public.submissions (
    job_id integer NOT NULL,
    "position" bigint NOT NULL,
    recipe_id integer NOT NULL,
    place text NOT NULL,
    cells bytea NOT NULL,
    outcome text,
    puzzle_id text COLLATE pg_catalog."C"
);
CREATE TABLE public.workers (
    name text NOT NULL,
    local boolean NOT NULL,
    slots integer NOT NULL,
    engine integer NOT NULL,
    grades integer NOT NULL,
    alive_until double precision NOT NULL,
    seen_at double precision DEFAULT '0'::double precision NOT NULL
);
ALTER TABLE ONLY public.batches ALTER COLUMN id SET DEFAULT nextval('public.batches_id_seq'::regclass);
ALTER TABLE ONLY public.capped_boards ALTER COLUMN id SET DEFAULT nextval('public.capped_boards_id_seq'::regclass);
ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);
ALTER TABLE ONLY public.nights ALTER COLUMN id SET DEFAULT nextval('public.nights_id_seq'::regclass);
ALTER TABLE ONLY public.packs ALTER COLUMN id SET DEFAULT nextval('public.packs_id_seq'::regclass);
ALTER TABLE ONLY public.puzzles ALTER COLUMN number SET DEFAULT nextval('public.puzzles_number_seq'::regclass);
ALTER TABLE ONLY public.recipes ALTER COLUMN id SET DEFAULT nextval('public.recipes_id_seq'::regclass);
ALTER TABLE ONLY public.replacements ALTER COLUMN id SET DEFAULT nextval('public.replacements_id_seq'::regclass);
ALTER TABLE ONLY public.shelves ALTER COLUMN id SET DEFAULT nextval('public.shelves_id_seq'::regclass);
INSERT INTO public.batches VALUES (106, 26, 25, 7, 23, 0, NULL, NULL, NULL, '\x28b52ffd60c0098d240036b9bf48f0b4a603e8833eaf193fec0b85ab4605705432dc2d511a480b82c6fe3f4257838dc021ffad76901c0911b9e502f9f8628c8af278d2f4b391447dc7eb6c6bbf0a78868d5b2699640aa300a000bd003214adfd47c30d1e142fbe5233765e5d01edb0eaca0659d6f7d596156ab5582aa0ffe973f694f35fca9653baa454736d6aad498db5ff76e9ec3cff994ada7452a7ee3ebd6777cbe6fea7eccccc1267c6f2ff7f3ed37ff67f76ee7f9edc2cff6f66dac9861d56cbbb9c2bb6f3e254af0353e9a432710e529ce964abaa4bc59c4c3044b29fefb6408088c184bacb03bbd6d6a1eec260d5b66861a3efba5e9627f61a2211ff4cb9ff59725d4d55d5cc49c6642aa53898cac5cc587bbb14918c456bff91cd0cccf0562d72caff96ddb3e7a492fef79453fabfe4e6c9ce94ff654bc9921967f6cf747273ffd75209754fa5dbc5705746e6962aca9442a1ac2592ad68ed3f459ab838e283424acde88ab1baeb6a41a54bef7fea943a9db4a9a4d2e5943d7bce7fda74fafc679c9953a6cdb2bb1c4c37534fa7d4b55506c5c9a4aaa95a530c51f669c6a29550e497ae718147128050e41c363436134c5442917b96dcd0718394128a7cc247030e42493428a1c821840cf8f0bc8de24928b2cfd103182ab4506424300b52387a1b8b68287285aaa4c748128d87229b0832c20690de6628f291948080c0d38c625feee5c156b65eaf886558d4e3f31320a05eb651649ddbb190a1c8060eac28a152d9c622198a2c9460c7db28d8469155af97070be2d0858dbebbb25ebddfd0801f14b8160ca97f77a793fed3eed93e7dfa9c53931ace2cffffff4c79b273ff0b0099b2ff7700909b9d290bf8af4da6ec00c09b990ac8d353404d72a380ffb3599e805273f09f35f6a637b309fe6bb4c17f76ed9f353919947dadd6b5393166b6f17ab1af5e97101748d28383049b6dac712dc9c0e054b7f176d5d3093a4ad141840b8f876df450bd0ec8e7eb765ef67e3931988571e2e3b1accebb1d72beefc67464887c64a125830b928050e4951104972b09108a3cc386c410194c684691251419a915814880cca8d1a124222322225a4692a403a002119922e3061160184e4105490d4d4a92690e42a4ab7a4c5c9d39bbdd8e46f650cabe3c9e813517ce4a645b1fd2afb407368d8ac4ec3efad547df02ffaac3dea01558c7a0615198d7c7a0c90d5627e9d3e78d45a72fd4b3a586ee68f43295bd7fddc4436e9b4089675eb5ba0be51a1c1953ae821afd4721c60d75b3305f2cfde9a3a298e4d686327926ba896d63619926bbe9227758c9a3624108c78f36e614614b8eef7d9b29e4ca02e4593ba97bdc738d556f9cfe08c8d9f891ac559b395c87d9e44b138dcbd2b71d8d6cdcce3db249399a87943559840acfaf64a4e52889a82230bab9dc470cdf8fbc627ee52e43caf151e8d736c72592ee1a7abe8091c173949c084582a0754cb2faf68b1a892b5ce246799695f784105748fee6b6059d218c16a9fee54b3d84e9213301d287375b5841134bcb05a36bde54934790ff6b10f876fa8cf70bc5a9593d6c4320a153742580c10f7199400b0c7e9f9ed031a70c022b33b4ca510e473dace9e9d14ef8e85b95683a28a3ddb06e3202345d4f03', true, false);
INSERT INTO public.batches VALUES (110, 27, 26, 2, 3, 0, 'lost', 1, 1, NULL, true, false);
INSERT INTO public.batches VALUES (113, 28, 28, 1, 2, 0, NULL, NULL, NULL, '\x28b52ffd604800e50800c69141376055d401300c6bdca69a3bac2957398ca76a3a0c2cddf903d9296d6fdb8888bcd91693c82d2086d2272e23d1f13b51207b1c9c644a320537002800320012927b036713abd7589b48451138550828af3250790ca5609afc2499442046b25181d18f1ecf352fe05bf3dfa342187d07f9ac4b862402ecedcedd793b7bf3f575cdb5e666d7aebb99b9716bdb760f48b56e5bdedeaecb5d6badcbbbcbb506525613b414187dcdaba8a7a1d188dd84c64787c34200c4527aa0d46753ca987d75cd4c63494c56eb72ebd6ebd6d79b6b8e3d1f1ae3bf0bfc39a987b109120b0841b0941e52550614412147bea7976b3ed1875a6f03abef5c28fd2b93e11140c1600200b16029752c430600501500a58e419070232e8f9632d1843303', true, false);
INSERT INTO public.batches VALUES (111, 27, 26, 3, 14, 0, NULL, NULL, NULL, '\x28b52ffd604303fd130066e1774510719c0343d52950c011d2c1cbf6442773f4d52a2b55b55f8b1cdae14cb8c6209a10a3642b7aa543d98f56aedc0dc659406f70c0b4eba8ddced80d82acaec447fb524a295361005f00700053ce39e9a4724a295dba4710ff9d3a75faeff2df9dfebf4f9f3eff2dd15a0c21d0a6f1a7036ddb74b34d48a66d3619836b856816d62c8de6d16c4464a028b1f16662e271a48ec3f762a50e9368aceb685a5e91618ec3eee8c4c625f9765e2e8908a1672b29de81e74830f455cec07292e01a43d772d69c8a832936fe5c8de15dca60664d29ad40d08c70a0bac60e1bc3222ee74d84b5c7893e5df688fedda54fa75eddba9555d669a7a595d66aabb5d5523bedacb4523aa9a4b24aebd6ab530f59285fbc3b1e774d2476774199c61a3a7b638fc445e83026e4f820a10708183a8d172d3a542b4e060cdd868a11940603ae0f94c624e0396388c19eac39152f6f1a8774bea390c65d8771a4945fc094e3e0e19c1a01ae31f42ee4e5eba1732a70e3728da90b183a01160b3376642e0a064e9dfefbfcb74410ff9f9698f97cfe5be2c7e7ffff9688f9fe7d3afd5c52f93fe5f7eff45f524bf4cfc4de367c3b2c50065a80585041e41ab1f636864b48fea045c1490cce3572408d9c10ac3cd7a8719661db48058002ca8513e81a37603a1385d8014aa8b1a552289819091614574a1d800229232a1d1170205442559aa4d01acf1a407cb76263238611555463b8d42ac287310ef43681b0d0fe0d7f90ed52be1529d457fce90d64630225c7d9b9d2b61d15512966a8a95feddf9136fefad9f1086b303a4e0439e217a13c08fc6d3235406245aefac53e6009967ffa1fd5303f4c24b3c15e647f0745300974748f3ba218b03ec972955d2570bf1549127b1a', true, false);
INSERT INTO public.batches VALUES (119, 28, 28, 7, 8, 0, NULL, NULL, NULL, '\x28b52ffd20a9a50300540686a86f7574636f6d657391a6636170706564a770757a7a6c657390a87365617263686573919600a570726f6f6601c3cb3f26d2b2f3657000c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac5f63656c6c73919200c4320200ff0400e051bb300eaa12961c9419', true, false);
INSERT INTO public.batches VALUES (105, 26, 25, 5, 7, 0, 'lost', 1, 1, NULL, true, false);
INSERT INTO public.batches VALUES (112, 28, 27, 0, 1, 0, 'lost', 1, 1, NULL, true, false);
INSERT INTO public.batches VALUES (114, 28, 27, 2, 3, 0, NULL, NULL, NULL, '\x28b52ffd604000a5080006d13e33708b3afce703000195e0b65143c1a0700dfb8bdcabd023b7bded2165336496ec2465c9abaef69cb294e84084a0c366cb94640a340026003200d3848061aeccabcc86493835914406a25559908800244a09c4a545c1eae2a153fdda6c361a215da31e230475aa6766d4b6095a086ffbbf5d33f3ff7bafbbb9ff1f3ff7b697d7edeebae582d1f2ffbad7bcbdd3f4fbd6fdff53a31a6bcd99d1cf3a74aa5f6206bd8244227e0d07130b9226a383524aa8d03d18065ee2c7b38d7a2edaac3cffec9c73ecfabf039c7a5d1e2bd2298531f4203008619028a5e41266968f4295d88c5e2b1b8d139caa458ccc5c53a9d5370bc5c6a3822300008281520a0800501558a51a26809a0d4e52da05a22d973d198802', true, false);
INSERT INTO public.batches VALUES (116, 28, 28, 4, 5, 0, NULL, NULL, NULL, '\x28b52ffd604500cd0800f6d140366045940e1443d05190eb70a9da0d61f2f54f1f80e6fb04343a25929db0dd06bdf67fb93b559204c6ed76a46c1b3ec33080957b6f9902360027003300d5416246c05c2aab2df452cdd0f426b0f10ae004794c8d094e1304f228044d557438b3ab4ce69211b0a9ecf728106776427cf48a204ddc5c738e1db3e3c68c97cf77ebb6bd9d2ddbfdfe07a45adfdede6a7dadb57efff6adf5ff9ebd05315af27308ce6ccbb3a89e20918839870100020c868751a4b430a9f650cc15dfa7ad4b7a2c344e3cb5b26ddbeecee775eb18b39b5955fd24b0a5a49ec4292635783822a5869455f9344c8889afa7e4922fb499f45da0d50a9239fbaa4c8c1ea073a16104444a16a7040600501500a50e43986162ca1d2ded11179c01', true, false);
INSERT INTO public.batches VALUES (115, 28, 29, 3, 4, 0, NULL, NULL, NULL, '\x28b52ffd604100850800d6103e33708b3a9c1d696e55f99e460a1570a5116b7f917ef40983a2bd37dfbb19698d90b449f8ff55d5ebef93f35ff9009e3599644a0134002600330010c802665d5b5b341d4621e94984294b022599f48141370245c54bbc1490263cde1787d369a1aa39ad99a3c8e3adc998eb32d143bb6ff51f2e7c509fbef7f6c1ff84b9f952ff15eaea53d5cc543025cc4df89fabfffff95225a60d94d3455eb26cd34029e1f1cef016db45a5d283119b0d8208c0c88372da78ec0f66c50c83d8728f1787325c66f9fc43b870031dbfaee64ad59a16799402a4818c8f8e72ea2a6e1890835758c6ed954ee38a8e736c555b3354dcbbc3586004744070686c08005015a8a51ac6340701b220544b1d08e1642866', true, false);
INSERT INTO public.batches VALUES (117, 28, 30, 5, 6, 0, NULL, NULL, NULL, '\x28b52ffd2071650300240686a86f7574636f6d657391a46e6f6e65a770757a7a6c657390a87365617263686573919600a570726f6f6600c2cb3f4834f77aeda980c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac6361707065645f63656c6c739002005015a0e4a0cc', true, false);
INSERT INTO public.batches VALUES (118, 28, 31, 6, 7, 0, NULL, NULL, NULL, '\x28b52ffd2071650300240686a86f7574636f6d657391a46e6f6e65a770757a7a6c657390a87365617263686573919600a570726f6f6600c2cb3f893d678bf7bcdcc3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac6361707065645f63656c6c739002005015a0e4a0cc', true, false);
INSERT INTO public.batches VALUES (120, 28, 27, 8, 9, 0, NULL, NULL, NULL, '\x28b52ffd20a9b50300740686a86f7574636f6d657391a6636170706564a770757a7a6c657390a87365617263686573919600a570726f6f6601c3cb3f34f2fcf36c5a80c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac5f63656c6c73919200c4320100ff01000400e246bb800faa12961c9419', true, false);
INSERT INTO public.batches VALUES (121, 29, 32, 0, 1, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (122, 29, 32, 1, 2, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (123, 29, 32, 2, 3, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (124, 29, 32, 3, 4, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (125, 29, 32, 4, 5, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (126, 29, 32, 5, 6, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.capped_boards VALUES (1, 5, '\x0000ffffffffffffffff0200ffffffff03000200ffff01000000ffff03000300ffffffffffff0100ffffffffffffffff0100');
INSERT INTO public.capped_boards VALUES (2, 5, '\xffff0200ffffffffffffffffffff0300ffff0200ffffffffffff0300ffff01000300ffffffff02000300ffffffff0300ffff');
INSERT INTO public.capped_boards VALUES (3, 5, '\x03000100ffffffff0300ffff03000200ffff0300ffff0200ffffffffffff0200ffffffffffff03000200ffffffff01000100');
INSERT INTO public.capped_boards VALUES (4, 5, '\xffff0300ffff0100ffff03000000ffffffffffffffffffff0300ffff0300ffff0100ffffffffffff0300ffff0300ffffffff');
INSERT INTO public.capped_boards VALUES (5, 5, '\xffff020002000300ffffffffffffffff0100ffffffff0200ffffffffffff02000300ffff00000300ffffffff02000200ffff');
INSERT INTO public.capped_boards VALUES (6, 5, '\x0300ffff0300ffff0300ffffffffffff0300ffffffffffff0200ffffffffffffffff0100ffffffffffffffff0200ffffffff');
INSERT INTO public.capped_boards VALUES (7, 5, '\x0300020003000300ffffffff0200ffff02000200ffffffffffff02000200ffffffffffffffffffff02000100ffffffffffff');
INSERT INTO public.capped_boards VALUES (8, 5, '\x03000300ffff0200ffffffffffffffff00000200ffffffff0300ffffffffffff0200ffffffffffffffff0200030003000100');
INSERT INTO public.capped_boards VALUES (9, 6, '\x0100ffffffffffffffffffffffffffffffff0200ffffffffffffffff0100030004000500ffffffff0300ffffffffffff06000500ffff0400ffff0600ffffffff0200ffffffffffffffffffffffffffffffffffff');
INSERT INTO public.capped_boards VALUES (10, 6, '\xffff0100ffffffffffffffff0200ffff0300ffff0200ffff0400ffffffffffffffff0400ffffffffffffffffffffffffffffffffffff0300ffffffffffffffffffffffffffff0500ffffffffffffffff05000100');
INSERT INTO public.capped_boards VALUES (11, 25, '\x0100ffffffffffff02000300ffffffffffffffffffffffffffffffffffff04000500ffff0100ffffffffffffffff03000200ffffffffffffffff0400ffffffffffffffffffffffffffffffffffffffffffff0500');
INSERT INTO public.capped_boards VALUES (12, 25, '\xffffffffffffffffffffffffffffffff0100ffffffffffffffff0200ffffffffffffffff0300ffff0400ffffffffffffffffffff0100ffff04000500ffff0200ffff0300ffff0500ffffffffffffffffffffffff');
INSERT INTO public.capped_boards VALUES (13, 25, '\xffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0100ffffffff0200ffffffffffffffffffff0100ffffffffffff0300ffffffffffff03000400ffff0500ffff05000400ffffffff0200');
INSERT INTO public.cpu_totals VALUES (1, 'draw', 0.010436070999999998);
INSERT INTO public.cpu_totals VALUES (1, 'grade', 0.0019632899999999995);
INSERT INTO public.cpu_totals VALUES (1, 'proof', 0.0005774340000000017);
INSERT INTO public.cpu_totals VALUES (1, 'measure', 0.0032277819999999985);
INSERT INTO public.cpu_totals VALUES (2, 'measure', 0.0012239840000000043);
INSERT INTO public.cpu_totals VALUES (2, 'draw', 0.0054165550000000035);
INSERT INTO public.cpu_totals VALUES (2, 'ladder', 0.004472850000000007);
INSERT INTO public.cpu_totals VALUES (2, 'proof', 0.0008501050000000038);
INSERT INTO public.cpu_totals VALUES (25, 'draw', 0.007736433000000001);
INSERT INTO public.cpu_totals VALUES (25, 'grade', 0.0017781649999999947);
INSERT INTO public.cpu_totals VALUES (6, 'measure', 0.00033051900000000134);
INSERT INTO public.cpu_totals VALUES (25, 'measure', 0.0005300629999999903);
INSERT INTO public.cpu_totals VALUES (25, 'proof', 0.000430026);
INSERT INTO public.cpu_totals VALUES (26, 'draw', 0.009272737000000003);
INSERT INTO public.cpu_totals VALUES (26, 'ladder', 0.0009545589999999972);
INSERT INTO public.cpu_totals VALUES (5, 'draw', 0.0071279470000000025);
INSERT INTO public.cpu_totals VALUES (5, 'ladder', 0.0018848419999999977);
INSERT INTO public.cpu_totals VALUES (5, 'measure', 0.0004058820000000102);
INSERT INTO public.cpu_totals VALUES (5, 'proof', 0.0005473679999999925);
INSERT INTO public.cpu_totals VALUES (26, 'proof', 0.0003974150000000051);
INSERT INTO public.cpu_totals VALUES (19, 'proof', 0.00045637499999999845);
INSERT INTO public.cpu_totals VALUES (19, 'draw', 0.009592493000000004);
INSERT INTO public.cpu_totals VALUES (19, 'ladder', 0.016564253);
INSERT INTO public.cpu_totals VALUES (20, 'draw', 0.01378993600000001);
INSERT INTO public.cpu_totals VALUES (20, 'grade', 0.0004974230000000038);
INSERT INTO public.cpu_totals VALUES (20, 'ladder', 0.0008854719999999913);
INSERT INTO public.cpu_totals VALUES (20, 'proof', 0.0003097100000000047);
INSERT INTO public.cpu_totals VALUES (20, 'measure', 0.005446903000000003);
INSERT INTO public.cpu_totals VALUES (6, 'draw', 0.002544263000000019);
INSERT INTO public.cpu_totals VALUES (6, 'grade', 0.0009132930000000303);
INSERT INTO public.cpu_totals VALUES (6, 'ladder', 0.00047479699999996433);
INSERT INTO public.cpu_totals VALUES (6, 'proof', 0.00021396099999999169);
INSERT INTO public.cpu_totals VALUES (7, 'draw', 0.00855714199999999);
INSERT INTO public.cpu_totals VALUES (7, 'grade', 0.0011704629999999966);
INSERT INTO public.cpu_totals VALUES (7, 'ladder', 0.0014529070000000067);
INSERT INTO public.cpu_totals VALUES (7, 'measure', 0.0007542850000000004);
INSERT INTO public.cpu_totals VALUES (7, 'proof', 0.0006191310000000019);
INSERT INTO public.cpu_totals VALUES (4, 'draw', 0.01242395000000001);
INSERT INTO public.cpu_totals VALUES (4, 'ladder', 0.003739781999999983);
INSERT INTO public.cpu_totals VALUES (4, 'measure', 0.0010227579999999986);
INSERT INTO public.cpu_totals VALUES (4, 'proof', 0.001597589999999996);
INSERT INTO public.cpu_totals VALUES (8, 'grade', 0.001729304000000001);
INSERT INTO public.cpu_totals VALUES (8, 'measure', 0.003822566999999999);
INSERT INTO public.cpu_totals VALUES (21, 'draw', 0.008013296);
INSERT INTO public.cpu_totals VALUES (9, 'grade', 0.0011389140000000013);
INSERT INTO public.cpu_totals VALUES (21, 'grade', 0.00044021599999999675);
INSERT INTO public.cpu_totals VALUES (10, 'grade', 0.00029115600000000075);
INSERT INTO public.cpu_totals VALUES (10, 'proof', 0.00032042099999999435);
INSERT INTO public.cpu_totals VALUES (11, 'proof', 0.0007190789999999975);
INSERT INTO public.cpu_totals VALUES (12, 'proof', 0.0008323110000000022);
INSERT INTO public.cpu_totals VALUES (8, 'proof', 0.0063606780000000016);
INSERT INTO public.cpu_totals VALUES (9, 'proof', 0.0045873029999999974);
INSERT INTO public.cpu_totals VALUES (13, 'draw', 0.008705803000000005);
INSERT INTO public.cpu_totals VALUES (13, 'grade', 0.0055881000000000056);
INSERT INTO public.cpu_totals VALUES (13, 'proof', 0.0006770789999999902);
INSERT INTO public.cpu_totals VALUES (13, 'measure', 0.0007288869999999975);
INSERT INTO public.cpu_totals VALUES (14, 'draw', 0.0024050619999999995);
INSERT INTO public.cpu_totals VALUES (14, 'ladder', 0.0009325870000000056);
INSERT INTO public.cpu_totals VALUES (14, 'proof', 0.000471183);
INSERT INTO public.cpu_totals VALUES (14, 'measure', 0.0008146469999999947);
INSERT INTO public.cpu_totals VALUES (15, 'draw', 0.0028639919999999992);
INSERT INTO public.cpu_totals VALUES (15, 'ladder', 0.001892928999999998);
INSERT INTO public.cpu_totals VALUES (15, 'proof', 0.00042530799999999924);
INSERT INTO public.cpu_totals VALUES (15, 'measure', 0.0005175310000000016);
INSERT INTO public.cpu_totals VALUES (17, 'draw', 0.0012965709999999998);
INSERT INTO public.cpu_totals VALUES (17, 'ladder', 0.00043300099999999883);
INSERT INTO public.cpu_totals VALUES (17, 'proof', 0.0001609529999999984);
INSERT INTO public.cpu_totals VALUES (16, 'draw', 0.0016770429999999961);
INSERT INTO public.cpu_totals VALUES (16, 'ladder', 0.0007489640000000047);
INSERT INTO public.cpu_totals VALUES (16, 'proof', 4.367200000000154e-05);
INSERT INTO public.cpu_totals VALUES (17, 'measure', 0.0005485790000000004);
INSERT INTO public.cpu_totals VALUES (16, 'measure', 0.0004380610000000035);
INSERT INTO public.cpu_totals VALUES (21, 'ladder', 0.00019539600000000046);
INSERT INTO public.cpu_totals VALUES (21, 'proof', 0.00021135500000000335);
INSERT INTO public.cpu_totals VALUES (21, 'measure', 0.0006880909999999948);
INSERT INTO public.cpu_totals VALUES (22, 'draw', 0.006170030999999999);
INSERT INTO public.cpu_totals VALUES (22, 'grade', 0.00041309400000000274);
INSERT INTO public.cpu_totals VALUES (22, 'ladder', 0.0010310340000000001);
INSERT INTO public.cpu_totals VALUES (26, 'measure', 0.0004273610000000011);
INSERT INTO public.cpu_totals VALUES (18, 'draw', 0.0057397949999999955);
INSERT INTO public.cpu_totals VALUES (18, 'ladder', 0.007189259999999999);
INSERT INTO public.cpu_totals VALUES (18, 'measure', 0.000359023);
INSERT INTO public.cpu_totals VALUES (18, 'proof', 0.00035146000000000135);
INSERT INTO public.cpu_totals VALUES (22, 'proof', 0.00018928600000000032);
INSERT INTO public.cpu_totals VALUES (22, 'measure', 0.00037557499999999605);
INSERT INTO public.cpu_totals VALUES (23, 'draw', 0.002449222999999997);
INSERT INTO public.cpu_totals VALUES (23, 'ladder', 0.0010723110000000029);
INSERT INTO public.cpu_totals VALUES (23, 'proof', 0.00047528999999999627);
INSERT INTO public.cpu_totals VALUES (23, 'measure', 0.0004087460000000015);
INSERT INTO public.cpu_totals VALUES (24, 'draw', 0.038157713000000246);
INSERT INTO public.cpu_totals VALUES (24, 'ladder', 0.023522100999999778);
INSERT INTO public.cpu_totals VALUES (24, 'measure', 0.05324491599999982);
INSERT INTO public.cpu_totals VALUES (24, 'proof', 0.016752073000000426);
INSERT INTO public.cpu_totals VALUES (3, 'draw', 0.016090902000000015);
INSERT INTO public.cpu_totals VALUES (3, 'grade', 0.0017746179999999917);
INSERT INTO public.cpu_totals VALUES (3, 'ladder', 0.0024363590000000025);
INSERT INTO public.cpu_totals VALUES (3, 'proof', 0.0008724140000000331);
INSERT INTO public.cpu_totals VALUES (3, 'measure', 0.0016580399999999995);
INSERT INTO public.gridmill_version VALUES ('0008');
INSERT INTO public.guess_totals VALUES (24, 'multiple', 8);
INSERT INTO public.job_puzzles VALUES (1, 0, '\x28b52ffd600800d50500620c28289029e9ffffb7ad02bcf6f7389a77babdd0c2410cc1cd24663f167381af3fec76e60e0ed9524a29533e548508c583a3f198209048689202615a6a2c86d59a262dab61591a83fcaa9a8a7abf7abdb7b8b9babb474f9e5f373735f3cf4b44c4fc5171f11cdedde1e5e9adf7b7ed333aad2ae224f1f1f1fe569ffec63b8dbe17444e62c0b4c5a1a80304c6415988a1185a6a9110c0820904b034801683412c3c0209008a90850bd7e778a839b8e534b07c67a64137cb4019');
INSERT INTO public.job_puzzles VALUES (1, 1, '\x28b52ffd600800e50500120c28299029e9ef7777b710ffbecfacf68ac00fb652fea8d102b48490f5577b069b769180dd65d7b69452a614b621c3c48180c2e28231309922d1034d11d04a782840381104d2488e842445070f3f1a0d0ff1f04f95993e9fddfd98979686bfd3e8b3d93faa53a6acaa9ac55eedb733335bddb63690347fac6afec5fabfd7eabf40a218088e487a406b8a38261a46819eb59825b03c4a80a22c8d05c06998a6a261210a003887185207338423800030050280502b045ef28d024001');
INSERT INTO public.job_puzzles VALUES (1, 2, '\x28b52ffd6014021d0d0086194d337049930e2630de9c091c81ae85101da2ab8bc842fd931520cf402d1a228d7031ccea0c9f5a2384484bb93f54751e91524a29533f003f003f007b6bebb53a8dbf9dcf664b159f97dff95bffc5b8bfd569bcefff6d022abb1480381e0728c90002880369510ce34891d398a2b59aaa72140a0769d1a04c16040f1012130d11023c5010595404c4b1084c0c264724b21e5383c7c35145fcaaa9a8a7a696868788bf9a9ea26626e6e59f988777f7abd36968673f9afdbab91829a9d0f000213161c16a6979898978686869faa39d99d9fdaa69b4cd2755bc2cbf4dad69fb7f46c5ac088216cea3781c1a8762389113351043999c5d4a00046997120a17202490c030215757f54f45c5bdd5b33bfd159d66f3199d56afed3fa0f23bbd569ff75f15237a9e35350f638aa48679a845e36126883241bb2f20d0229909ce07088495110d04d7035f68608386be1d76ffebd01fc000922a27100ac213b08504f201b43168d121fe73c0744fe16b2417e73fe140586830f50386808e0730e394634aed723bacd946669627f6ad7a056903914d9f30b7f80d866361adb4751ccac0933928');
INSERT INTO public.job_puzzles VALUES (2, 0, '\x28b52ffd60bd00f50800e6513a3070354a07fcff9fdea183baffaf380ebf2002076b29b376f0b3924fb8aeb852b9c482df2e694b80938387196d2965922930002400370047ff3edfe8f3fd5de3aebfbb9be051e64089482e0b7289481e261816b4981cad6a4455d40e1ad4a8a829a485d5d14404f8ff6e341e3e9f9756ebe9151311319f57d4d44c4d5565c9909d1d33b39e5e3adde0d90dd4c4584853932a487a580c84a8413d3a1afd33f391b0280c7c0416004c30118735e15c16e5aa541cebc25836904b85daecdae7bbfbe103017f66086e005110407f7f6a2626e2f179796a751a0fef773e9bc163dcc5dfbeef76a7a6801401130059c3a06c18850d01c70df9a6f2561abb292e75b235ed668415fffad0080b491b248fcaba9b48eade9d3956dad9c12614');
INSERT INTO public.job_puzzles VALUES (2, 2, '\x28b52ffd20df8d0500f20b282a9029e9ff0f735870bff3d23aca96fc8840db55a8b57edee0dee439442cbdd90731ef22aaf56c29659229007f3a304c40080c54041c5038248fb31c94b61e0da228ab4914268c08244d76edf38d4eabf5f4f93cbcdfddfdf0f8e31113153555152542849a9a89f9bc3cb53a8d46a8eceeeede3fa3efdbfefa767dfeeeae414551c2e369b4c5883c8d858805014bcc5994624ec3246659acc4344c15483c3404050041890101ffb491bb1e330005');
INSERT INTO public.job_puzzles VALUES (2, 3, '\x28b52ffd20e39d0500624b272b9029e9ffff8f4b78e95b0d740fef3ad076156aad9f37d83661318d9fd6aa846b4951b993ee7d4b29934c01007f4220ac000567020f2a1c9208620e4a638f067928ac491a268c08644d767d77e71b9d56eba96aca84e9e98a9a9a9978f8ff8888f9bc3cbde464751a0fefbe2fa1e2ef1e8dbb3edfdff577777d838a268647d4688c11891a0e124aad8145a39ed514082c905a160b0c01d3388b22e2210700c004c9bcba14d99e632bc782562370d903');
INSERT INTO public.job_puzzles VALUES (3, 0, '\x28b52ffd20bded0400f209242c80b7e9ab2918ac56c789d0b64fbd40c6a137a232ebf745deb6fd0633804dc0f5d6df4380e201806d29a54c0136e412382081c6436181911070891e5651d1043178d665c126808ac3fed55ddd7fad56fc173735337fd554544cc4c43f17d76ba3d38bec775b37e7effd8dbfd5697c93b526a9a889f51ce5aa0e9ce39cf73889494012f3340e133d44a3881c100a06020300494d5af3624b4019');
INSERT INTO public.job_puzzles VALUES (3, 1, '\x28b52ffd20bdfd04009289222a80b7e973219a04be00b38010e1813359810abd66ddacc8dbb6f609cc55107db7dd09065804944829650a68c81d580850304682170a52153d4f3298a20639058faa2216040071d6bfa999bfaaa662222226ea8febb5feab9b8b6b751a6d1b9d89cb6bb4feab771aff5fb992c431450fea39a99a0e9ee6b4c35b106e6118d798d330a569286c41201008070068940088000283c094cb5eb2980c4001');
INSERT INTO public.job_puzzles VALUES (4, 0, '\x28b52ffd20cd2d0500520a242990a7e973ff63d7dee1fb74caeee4ad5d4764ebbb8901e76b301f7a7c37dbd6ba01ead0074b4a29650a3f72090c028742c2c22a10240b6238097b6e7a9483b967015c4f453557f78f47fd9ecfc8c9cacbbcbcbbbaa9a99a9a89898a9babab9c8c7cfee2bfc8f079d5e7f3d9dd7dec5632e6c60445cf3d151405182c0b4271092469ce694c631847694d7268c841c14007008494c0a7ae063980c598230001fd55a0');
INSERT INTO public.job_puzzles VALUES (6, 0, '\x28b52ffd600500f50500320c292b804bd20133b04944677aa6128469328c721c57119108cf39f2d9885075312202b63814c46f68524a29650a0eb894c8a01020d8180040d08826c85991850431cf42c57a4c0f9007c2a181fcb9baaa9a99987f5e1ada9999dd9f8a8a7b6bebfd0f2f4f4dadbfa1a5f3bfc3434c54d45353db369f5121e2755a176d67fd7fa7d1677b42641d0c12d4f0584d344917cc5a4be3248a62a0284725c94101a316a52c181311010a005c200e48004340c099c520d89866c0002b57d7023d');
INSERT INTO public.job_puzzles VALUES (3, 2, '\x28b52ffd60cb070d1e0096f1993c20559a0343c89706a880ee6315425dad28d7591b0b38dcd3ba9018ec9f086991b153e416ef134000416e844b56f6cafe5f4a22d3a72a4044524a2905850088008a00ab0a01a3aeaddbcabad7838f7461d0333d484e6c9a1c55bd29e7a6b1c39e4d196a5430c03c22e410f1e19229272517495c212d281e524840748029ffdecebeffaeadbdcdffccbcacffeeeddddcdbcbbbffecebeadacabaaaab158cb236ffdaf86abfb2ee4798a6d97052c2c122a109ca490b77c9083d695ed484167cf07130c6e94d9ba605cd6a5b16e6aa6861138c24483ecebae2c4a6ebdab4c661cf2e98407192a004907fee6e6fe7edf5ffde0a461b4cbe182104a3abb0f8600f241f564158dc3477d8330d36409c58e04722e4304129c1a4098bffffde6667efddfd5f55d5ad601a6d6d5a4a8ac2a275b98a7a10b22484a4f726776d5a3bec5990079000170c86fcb3b6faff367777f36a31cee8206c80031f454868b0a112f4df75a3eab9f858151459f3811e2ac26a465305374d80c39e61b066e008710306ef7f33336b05d334baffd09a50a426784df9a294a467bd679aaedab4000e7ba6611ac4b090c8f06eed5ddf566fd4b55f142b0c3a28adeb9ad049107c4fce0b6e1a00873de3610122c06001f166feff575fe7e66e6ef6f50ae65f03071cf64cc10b0a3f4628182061078b87ffffd59d2e5611545d0f4e54c4a40b8ad1132bc9da34030e7ba662020d22467a08716ee67f6ffeff77d68398936fc6c8456cba88b29c04a5b969051cf62cc5e572b95c76ecaeabf384a8f766f430a882a8495694a3300767b569041cf64c472693c9645c420ecc729138fb3677f7bf42c0acae25a119238c2839c5ca0580a5a8111a3523124492929262ad016082212241b21e11401c52694232222429b320e93348f4dc54a8463734bdebb0e992dcb002bcab0012d52cee9f632359f51c3651af17b754f1b5641b63a46c81634beb3a958e2f988349ed9a9433ec278d7cf646ef6175b7669f993c1fff2cb6ce557c8db31c48397edd4bd620be1a8f472f6cb2f6a0c3e81f07cca9694a3586a77d1a147ff604a45e63eba944cb875e296d7869cf5b30698da677c8fae6e5a4443e388880edf15b2b7354e6c5f290ee5ba6be306afc3b4719c3bbdd220d777ba9d8def0f7ecdbf0e64213884a3f4e0dbff60d72323892b5d1f266eaa7cf5b6fb70f0bb9b9f64525f18c4f438de43929b6dcd01384620b2786262e168e859e955b4ee2143246353e1980ec83f67e624d1f1b4529977eb5bf767c2af7c4edf5ee82bcf28bc299484f10e699906b719b9864d24e5b2e5e86a4adef1efce855c237985fc95a730e5703');
INSERT INTO public.job_puzzles VALUES (4, 1, '\x28b52ffd603f056d1600c6a67a3e508dd20184903681f5912481567ed2cd4168b12f883dd64045c1dd8da430d607ffb925d9c3666e70034d7eea96524ab2e5d017c6cfec1e6cd99729a59402660067006600124626d584606826334532500c8988a623739134b5eef2f636337377b7bb7b7f3f3bfbfeb265cc9a397bc69e39f3ef6fc68c9f7d7d7b7957c1a6d6e5e5ad75ddeb76adb5ba0d6311423c3e30b423e3f131b281464f9331d208a2a2a8b926a3484a4fa397752114321e87c9060a7373afbbff7f3366cbf6d7a394907b1527c168a226e5e48c6fbe69baac76faab040f4a8020202285efef3363d6dfeffffbebecdddccccbbb1a9bdd5e5ee65ad797a1d6a6f83849df33498a7ab0490ac2d62e8b9dfe0a830004230a589cc838090d4a13ba16e1b4d0cb624e7f65c2c073c161000ae7e7f6eeee66fdfccc96716fd71aa9e9286caf32592014b5373df14d13a297f54e7fb542434a0807124ab7b7f3376be6efffeeedfd0d36ebebdbebb542334ea94255e0a326859c9cb359288b8c2ecb9dfe2a174e7fc561b211a00fa430d8f0f69434b6265d2429f4e67c954741d0357859009cfe0aa3c3021213303e885c2e1f1a67e65daeb5d68ac5c918411638dd23c108e56befcd7959164e7fa5a202040f190bad710242e261a12025181a82b94c25cedefeffefccb7d7bdd647826694d055e08c0163a8011a253226050505e56918039002199120cb0312805121294f41a404221648604a8a4a0a85e1f44adb4463bb628f3db1d093d2ff6c722cd32a6b8e2e5d405f29a3fafde702223dd13fc0efd5f1282ecb7bd79ea731508c9bc93a658b90322376b28aad5891a10b3d4f8edc1bcc1d9809113f3e12f3ecde2e159aa41c592167c69f45a170d229035880eb27583e9ae4c3f29dce0072d14859f289f1eb4d273c158046a991b851bdd13153def58568aab13012306460a69d490a0ba7a13aaba28c93039cf54ed36d5235b07ab044606c5669a1141a56b5dfbe60b6c839a801');
INSERT INTO public.job_puzzles VALUES (6, 1, '\x28b52ffd6003008d0500028c27299029e9ffff8f4b788629a3d03dbceb6015df92ec2090ec4d9af9fd789fe419f4d69e81909452ca940217309408b8185050078a90f1448e5a4f05e428cd42b11ad183a38170488edd54d453d3ab75d7ee777c3a770d0fefcecc6e369f7117110f0d7fb7fffeaee5256666625e5adee6db5e7838ef33aed3e8dbddb5f9090f0560809c86c64a4f0459300469514b3189b22826191420894a1492108c8988060058101c7804610004a0e7a7330150');
INSERT INTO public.job_puzzles VALUES (5, 0, '\x28b52ffd604d01150b0056d646356069930ec0b121d014303223a3aa6000810a23c1b89df8ff7f32227a447a8f800ef6569faf268d36925ed98e5a57a1c69752a6940239003c003500465faf66f3fbba40a6cf7cadaeb9566b33db5ad6321d1944050b222613124445c484224204791a51d32ca594d33c9ae7714c12c95111c60221cdf43c5683b130307e158b8b0b0312585c38506840114917090a6572912618485c202a28914b666dbbef6db65ecf68fcdd6e76868677776868f73b06180b00c6aff2c0820307f530a1be62d1f8e2fd6e6667f7b3d9fedf76dd1ac86466663eb3d63ed3cb8148a088e440d45ad08aa2c7130118bfca830404024ea082edff76f37dbee3d1ceeef0106db5be6e0f6432cd99fd33a50782a606876aac27323590a3226a354c91241a004b63c9cfb6bd190776361abaeec144e6de3bb4817f6b02042e5bd73078ef688b19f672d56c008b93b5fc8286e09da26b9f356619130c8da396f67e627bb37d100014');
INSERT INTO public.job_puzzles VALUES (4, 9, '\x28b52ffd60c506951b0066ad8f3d5055d20140f33734c2330a26f8b3e63d54bbac8b7b48d56399d74822088dacddc4967b7f9ba20421ae732d29f7967b4bc64999c1c81e76b34ea694520a7e007a008300d08ce2e33468a2e68b20cd1580c29e697183c185102c0c7cb8d8501252cd0d2797928a48853a9997128b0908a63299fcabaeeef2b2b62e63d6deeecc1973d68c197b7b3737f3f2f6fa3265eadacabaaa1036ffdaaaffddffcacaffff6fc39886911091cb04c1848890a0b0a093ae451821e7e4734e6acf032bc9d15c2302507b2ebe28e3b3a6d7a4051b1459d37134d780061742b0b8c1a0b7dbdd97ad2fefeaaa7e6cfeff55b5b2226b4e393deb5550ab248aa2a03439477309a0b067484044d4f8e041f97081b94c0b877932a7cac562829577779999bbdbdbd9b7b7d59529737767cddad999ad6f4bd8fc2b6b6bff4f094555a39ed40252c6f940e7410746128228c9913497010a7b66810c1c2032acb0b1bbcecd0e61c3fddf94e3c42a4af72a18618ca4693e29cdc769ae0214f68c881a1f3c208618964a45c4c4b7b997975dd9f6b2b2eeffbfee7c92948e154d51ce069f944e728e7292e62260e30585a9c3420e0f171d48a469327299188c64391137daaafabfffdaff010928ec19052922ccf090e968675f57a6ca9c7777c2e67fff9595a956394ef5a6273a106a159c509a1a849ee6424061cf7885020e5490e03972a95027ebbab341d19b9a356534a573d19a6683550535d7011abeceebbabaff16653dea79e254b5d86455bd0792f18951737550d8330f02c028617900c0795d5bf99f72d2e3028092a82116342515945346d2c2016002191141bb0312201211251529c12034a90acaf5630e70c55b5a10a6ec62eb49b42ada28ddc4bd9b3f8aab1798d5899c31419615b5309bfe8b035d209e8c1b21ca2998fa4728843cbbe40fc9eec1b3b68841e106e79c19cb22a2d5fb040195da8b41b23a6ab1c3552668edb43ebc286b8884538e05a80d1d28eb800707b4929214d659914afd710633d0e20a8481d12e3506a5a82b554716b16d27bf27f4425c2778f8f9d8ee7c462f3bf5bba37b9be060911af26ba5cf0279c175371dadc6109405b5eed18018078b12f126fa7af3f10b7630a4772547a9be731afbf98fb51abbf0817f4a92424990f109af129515a9ae395d2e866aa7e7742a1685b595729a2acf497f8b4fa6cb8cf59556eee9adfcc1a0b3ccae0ebda4e7c189f2b25b61712b35');
INSERT INTO public.job_puzzles VALUES (6, 2, '\x28b52ffd600500e50500828b272a80a9e9cb1019ab6eb991ae3f2e90cf24f5ebfedbbfe4b9d17dd3245350e290fe1faea8d5b25b2699a40c0ff023060e1e2e3204000a30a86b4a68144535391234d1acabc12139303c8edd3b9db8bb9bf9fcafa9d6ddbcefb48dbb4745b5a65e55d959323364a8784c34229eef7e793ebc4378a8bf7bec74f79ee73d3478b08642352d58eda1aeaa22619046811288206a0db3448a93200d69da622101110b00801346cc6a12046829979b9879efcde26be6000b5e386801ca');
INSERT INTO public.job_puzzles VALUES (4, 19, '\x28b52ffd20c81d0500e2ca242890a7e93f47fedf2b6b9fdaa45568a79116dc064acaa039596b652630f06cd66046ad78a29452ca1486432e01332d0c204b014910909aa39ec8bdd7200317054014f30012aafbc723262aeaf78b8c9cacbccccbbbbacac9c8e72f6e6eaaaa662626eaf579fc13d5b5fbd8fdab76773fafc76ea3625e3c8d1339e6358e74b0d87218cb500e85b504a1706c59ad298b21144c01050020c0cacd4b3b80c3652850');
INSERT INTO public.job_puzzles VALUES (7, 0, '\x28b52ffd20bded0400f209242c80b7e9ab2918ac56c789d0b64fbd40c6a137a232ebf745deb6fd0633804dc0f5d6df4380e201806d29a54c0136e412382081c6436181911070891e5651d1043178d665c126808ac3fed55ddd7fad56fc173735337fd554544cc4c43f17d76ba3d38bec775b37e7effd8dbfd5697c93b526a9a889f51ce5aa0e9ce39cf73889494012f3340e133d44a3881c100a06020300494d5af3624b4019');
INSERT INTO public.job_puzzles VALUES (7, 1, '\x28b52ffd20bdfd04009289222a80b7e973219a04be00b38010e1813359810abd66ddacc8dbb6f609cc55107db7dd09065804944829650a68c81d580850304682170a52153d4f3298a20639058faa2216040071d6bfa999bfaaa662222226ea8febb5feab9b8b6b751a6d1b9d89cb6bb4feab771aff5fb992c431450fea39a99a0e9ee6b4c35b106e6118d798d330a569286c41201008070068940088000283c094cb5eb2980c4001');
INSERT INTO public.job_puzzles VALUES (23, 0, '\x28b52ffd20c92d0500c249232a90a7e9bfdf5db9b226df47d1cec333fd886c7d3721346877b7d2d4c0e1726b4e9687dca7d17a524a2953372813340e080483055d284094e31e64c1174189b11ea402aa66925a15e3f9fd4e6eeee6ded6ce7e9f9395977775735355573735339f3fe3fa5e9f79d518afdffc22573740e43cf03593f3081c30477bb8044318d31244c116654998d29c4b28180808004ac8a57466186ac4cdbcc0b0a51958d0094e0f');
INSERT INTO public.job_puzzles VALUES (23, 1, '\x28b52ffd20c4ed0400f289222890b5e9f377777a65c53f2660b932fe35d9f6722735e0f61e77a3a7d492df66dbd90fc527a594320519506e509600029d8002c062625e15c1172323391e54489513134d755d7f5ebfe77376b6f6f2323777736f2fefaeaaea2a6b67bfcfc97983f5fdea57afe7f77b7d5e075637227a20f89cf840d3a3796e61d8e21a73ed90b82571ac294d2144284606005711cb0db8591704b61cc316ec01');
INSERT INTO public.job_puzzles VALUES (24, 1, '\x28b52ffd206a510300919cb8373333383831666265653436306361393735653432656336ab736c69746865726c696e6b0202c408ffff0100ffff0100c4100000010001010102000200010000ffffa4626f7468a470757265a77061747465726ea465617379cb3fee8f5c28f5c28f9404023c01');
INSERT INTO public.job_puzzles VALUES (24, 2, '\x28b52ffd6099001d0800228f3833606bdb5057d34d0459383540a929080a810e2800a35ef9537ad33286d716daaa03801b7927bbdd2494f78c02f222331f4b5ba603138c1966c371a080d970676f77eaf33fad8620e9af9d4f967942f4560fa7014c30661899888e6062f3dcfd611bd1d792e60aebfaf5dfd64c517b390d32c19841242c6458146830eb42c999806eef28e98d1e5b31f5cc5a49f93faad84a18e2b4c704636670d1f1c040a18150e16079bd5997c6b0af48e8eb52d92218056f7bbb3f870edf7bfedc05babdf7f6e70ea483b0c1924c2e1dc124138b26aa1595aac47a566da11b51f2522fa5c969590b00ca2cb318200f0b9a865c9011037a66648506026c0ca9715d028b0429');
INSERT INTO public.job_puzzles VALUES (7, 2, '\x28b52ffd604109352200f6f6a93d20559a0383b92f0d5001dd87a384ba5a51aeb3a1036c6e4a203e8e882c0e2d3236576ef11ed2450011a5a5267b65af5c5f07ed207a6b15202229a59402920097009c000e8cfcb3b6faff367777f3eaaa9a64d4b5755b59b77af1892aab3dd26bf3b224c94dd4bbe69561ecb063a40c382c18e01f12788cf850cd162c2a558a74315b4278689102a2436cf1efedecfbefdadadbfccfcccbfaefdedecdbdbdbcfbcfbeaeaeadacabba7a9251d6e65f1b5fed57d67d28d3341b585438b4ccb812820586aba66c2fbaaae98a30bef8b828a5f4a40c5b111906c061c7fcb81015a0c021deccffffeaebdcdccdcdbe7e92f9d766b521b41c25a12545286af371b0929725555586350e3b06c389142c0b4c0cf9e7eef676de5effef3dc96863cd27656c513aca928ff5b4f92caa5932c3dc61c768c8010245035f2281c74a08156baebcf8ffef6d76f6deddff5555dd934ca3ad4dcf394d968495a3a6171b9cb145ef49aecab076d8314422340131029334a9c94d968b179561041c764c8f97979797179fc0c36aa9529c7d9bbbfb5f4d32ab0b67bba48cd034254939292fe99a35004290242534e4d009faefba10f59c7c20d520783ded9964a42e48a262860970d83128d0c60e113a66f0fe3733b39e649a46f73fc2abc9498ad5359f9c51f4e07ba4cb511916c061c7609907345a526a78b7f6ae6fab37eada0f9294155d9cb0aaaee8a216df9b571503091c768c021468638708242699d5feff7fa68a6a3092f091aa07dde520097a5e8621c0f1dfddcedebaff11cac8824f143d517cacd9a60a82a6d862861d70d8310c6454104282c180193bb478f8ff5fddcb490a6a54f5a234492baa9a841e494530c30c38ec1816146e1c5102a4887333ff7bf3ffbf832f5a6ebe4b424e5a978326e8a2185d1956c061c7a87071717171f1b1bbaece579bdebba06735aa0580c6a8011a35231288484a4a0a0ab50670021191e06c3d11402051694332222429a320e93df11526ff6eff0471874436cd5fee504d90355b83ba9b369ce6eec38d654a904f20bdcd08f28bb5b21571eb8324e67652d499e92af972923634e2d4b531778d5033f0f6a2a93d8d46e8a16bad6925b9b702bc4b00482c66163d877966c159c39d7a6471b3d7d71ada8891d607825bac74ba3b268c1c2bb56b21ad7b781ad0f73ceeedbaba263f03fbcce3e7b175a9226bdce54eeae2ebe8040deeabf1fee99dcd881e5e1d3d11c0b34ed3943276129ce2e6e4235bc8d7837b6be21f582b510eb9dfc3051b5e83efd1a769337b125126987080bdd34fb6e630cfd3e501dfb6e8f4bdae11c1f1b28725628b2b1ceac592118fb747ded66d0e6b6aa934c429ea4fde68c9188ea46d84bc95e87dce93b6ae034b6bb8c58b5de3717b87cece2bfda6dec01bccec56648c7e2ece1e3d9d79499cfc2962acabb172b8080f8afa71366d6c6c9604df7fcbd7d94f963d847abdec5c9ef185a046bab708f36cc44d719b4365549059265f26724bd23df8f5ab846f305e91c7fb1ca006');
INSERT INTO public.job_puzzles VALUES (8, 0, '\x28b52ffd20cc350500c24a252a80a9e99b0919664782c8e8f6475e8a869253e26ab59d98fadf462f3021634792b0263522532d659232053e2603c50541c5438385c0848263b16aa2586bab01c1a88446053504a7dab5cfe8fb979756eb29eaf389c7ff99997a45c5bc3cb53afd3b1e11efeed0e8b3071ebef3bfbb6bdcf58dc943f5608a248a412d921c110fd338ce5a009a46612cca6250c0ac0709481009878505004d890103720e000b306d8102');
INSERT INTO public.job_puzzles VALUES (8, 1, '\x28b52ffd20c41d0500624a242980a9e9f3104da62e32c7ed1f514b0446c131dae2fa86b7a725fc99e5f6fb0ee99350938421a54c320587cf850089860a88010086a26a8c4a600fcc5934ca8135048a11550b87b16b745aada7cf272a6a66a6a25e4fadcecbe7f1ffdddd0f8dbecf661abbc6dd5d9feffbbbfefabbaba15a60204d8d4595341d441c4ab340cd9308acc5598f92404782102c049960500805008017440445226500bb51700128');
INSERT INTO public.job_puzzles VALUES (8, 2, '\x28b52ffd20cb2d050092ca242a90b5e9eb8babaf2ff42cfb70036d89786e05353bfff0dcdc76aff4716578378169b4d4a5784929a54c01a9b91201c2400184607008885e42c2de555155a3b8773930c9aa1458f78f47c4444dcdd5dd5d55d5cc4c54d4eff98c8b9b9cacbccccbcac9c8e7eff579fc1159f7f5a97dec7e76331933a33151cf49d6443d2a4d5b1cb74091d318c3e26196f6448d830a10c0241206006050cc012070e6e517b2740128');
INSERT INTO public.job_puzzles VALUES (9, 0, '\x28b52ffd20bded0400a20a242990b5e9ffe0bb6eaddc14abbb4e5a73bdddea498aecdb1e3edfed26ef8f0b4e13e841ffbf802da5942918960b9068080e1e0609080488c3711725390a48c05556e39a26e95dbfaaa662e2bfbaab7f2626e29f8a6af5fe9b8b6b751a6d1b9d87ecf71adb9d56b7dffbffd6dff91bff3fc95a5b50d254b9876151032e6998c500bde7294b4181224671d14b9ca72020120300e6294a4b96230366');
INSERT INTO public.job_puzzles VALUES (9, 1, '\x28b52ffd20c51d050082ca242a90b5e9fffff3ba566e8ad567e233ea29ff15f3d6c464fccc79fbf39f2f9f968cda082c677720a59432059a962b1128781000100e1006104ce19e5555d47397c37a525641affb898afa3d9f71719393959779593919f9fcc5454dcdd555d5ccc4443cfe89adfbf8bc5efba9ddddcfffd9bd6ccc8cc6445d4eca260a0b50a2e631388ba7f038c839348c6b164689a0656012090400081244c4e5d152464d3828');
INSERT INTO public.job_puzzles VALUES (9, 2, '\x28b52ffd20bedd04009209222890c539f98babea5f68d8376287ad08fc825d006bdb062793b87b64fd5be5774bc43e4d9194524a0118a60cb104068ca032a008b02ad7d714b9c593bca8aa9cf426dd1474fdcccbbbab9b3f2f2ba7a6aaaef28f8c8b8af927e7a66626222632645ce41f37ff1f15b3c99685314512d54fc331519a7698d71e446b9c3614ba0fad39c8410480c8230600a6391e1000a15aea400892a14001');
INSERT INTO public.job_puzzles VALUES (9, 3, '\x28b52ffd20c2250500b20a252a80b7e933b0538eae0ecf941f390e68d281584d34d6fed3de766f99e02da336ff77834b06185829a5942918963b805838180208121a0a00d4f2ae2ab22467f0262b723995c45cdd898afa3d9f717193937575979779593919f9fcc545bd3e31118fbf23ebbe5eafddefee3efe7aecfe8fcf6b27326648f440d373aa07a20e9a639ac42d9aa6305ad29ad614c53d146f412810080400841926a6dcd1d23e5d5006');
INSERT INTO public.job_puzzles VALUES (10, 0, '\x28b52ffd20da8d0500f28a272d704bd301b01a01c0679851d385a72d8497aa226094a21da58548f6de1dd49304e1787acaffb79d05bba5943205fe588878446c77e452042818646c480020703caa792ca74dd4838583aaaa89dcc5033135eb5fb6bbbaea34da363a31517f554dc544c45f57593264667f666a2eaed79a7079d38af7fed6dff91b7f70314883044594d31c22240cc52589c2b4a580c12dcf318fc0b9d70c08281a15130106006a950067de80002de50259d7023d');
INSERT INTO public.job_puzzles VALUES (10, 1, '\x28b52ffd20dc7d0500724a262d80b7e99001332e8094069dd540f3e315f39c18cacdfa3efd4f7bda64bb80b5b634ad6ed5f718a89d6c29a54c01d9d0c818b2ff0aca0287a532b00058502450ac275ed5f448b0004e96f550d0409240ded5adacabdaadb9b9babbbc4d5bb6eee4dcd4cc673737665e564efecfc09eadfbedac7dfe767fafcf04d61647355191f81e93ea206a208778ce7350848d8b18867131729c4320080807004b1010d03b88306c8e8617b1967b2f0350');
INSERT INTO public.job_puzzles VALUES (10, 2, '\x28b52ffd20dc750500120b272c80c5e960068ecc092d7c6ca4326f2c148c615ec906b169671f11a18b01d23db7a83886a4104001b4a59432055ad0e808baff03ca946d526006e12904b02d4e1486c962644917296a5a7449192bf28096eedc54d5d5dde57dfaf2fd75eb2a279fbfddfc987959393735339fd76efe5e9fff17dc35b7cfdddf6bf733c1bd81238b178482d89601344e637020a282f0f04c13aca02a72e003350115490600358b80012f7620c40a81bb0014');
INSERT INTO public.job_puzzles VALUES (11, 0, '\x28b52ffd20dead050052cb272b80a9e9f320cadc485f648e5b0e6016d0313f25ae2ea2c161e3ef6e30c039df8392903162425eb5a59452a64f6830a096ff17b90f001311198e0a0c020b8686e3aec972ef3995c3590bd5053deae0ea3e2aeaf78b8c9cacbccccc962d2bebeeaeaaa6e62623233b3b7fafa89888c7bfe071c5e7dfadddcfee63f731af030f660a5324590e7a91d49050980046a035caf2b8d694962c8d43902741a08070080700031f264e75a72601bb4166e601465cebca');
INSERT INTO public.job_puzzles VALUES (11, 1, '\x28b52ffd20e3dd0500f24b292d804bd201f380350e52248a6a7bcba61ac558296acd773c9a8d269f2d4d490783460809f6748ca4c2965226990297e050c01cdb194f08800a898d890b0d028c86c981d4228c4d4d923044da83c2a0b66b9fef7e373a9da7a7cf27666aaaaa4a958a8aeaea9495f5f4fac444c4ffc7c34ba7d106955df4d9f7f1f71977fd5d9f6f77a0a24a61013249a40705324d289ca84158d17a18c7e22c26720440cd82049ec522e22107005509bd3921e78d95a629c2564ef0db0205');
INSERT INTO public.job_puzzles VALUES (11, 2, '\x28b52ffd20e7cd0500720d2b2b9029e9306d7ca775e9c43edb9d1625e85419b5c6fb01c1b64f488b5ae1de346c6bfdf6ddfdac2da54c32054eb014488db616c6074b74911181414150d140699e492249d1f44c182413a4221d4c7f6b35b3b9576c362d8d463b3bdbbebb4344bcbcc4cc54a8302f4f59392d4d55358b3d3b735d6b0d2e7fedafeb5edbfb7bffefd6b5ffafd57ffd0f5c52292c44a2c903a944228a44b31c0b81118018c70135ce6a380f0820007aac0908870300c0ecccbbfeb64001');
INSERT INTO public.job_puzzles VALUES (12, 0, '\x28b52ffd20fbed0500d2cc292a8039e933301f4d0799db69842d379950d608dbda90dbb9db12c34454e5854756b026e43d6029a54c2905bd5f032360e281c2003890885820478a60a22489260f264516cae551993897b55af7bd7fbbf97cc5a2d379fcfd0c2d2d2f31131311efeef0d2f2e934167bbedfd1d0ceec66abf5be5db709995abfac5fabeebffabe5eab8690c954904090283d2a106401e2791a830581a2a0e1488e4043b1709a81a49452110e0c0108002d23445db0920d18dc790cf48215feebca');
INSERT INTO public.job_puzzles VALUES (12, 1, '\x28b52ffd20f3bd0500b28b272a80a9e9333043d4a28903e4873230e49a9d11848c694f4b7a04c3b1b8023e7b60c712078411a49452ca14a7a811100d455800300c2a20ca591a644954f4448ad524aaa16aa68855ddff1d9fd7ebe525666a2a9ecfc7c8b9b9aaaabbcbcbbcac9c9c8b7b7b7cfe5e9f9787887877bf3fe17afe8ecfebeefeb1fbd80717f30283f348ad999cc76142203910840534b6b4236106140586151c08814221f110080081512200093707ee1ce128825f52a734c3189401');
INSERT INTO public.job_puzzles VALUES (14, 0, '\x28b52ffd603900f50600320f302c8039e933f04dd6a81f475a65c36d90c908a06833a219c5ead9bbfd0c3c6dba06fcef6d4380e5a494524a99026f045848d0ff8acb860b088709408271400149cf634197684d228a73599194608954288da5fbb7dfcfd0f079fd9ecfc6b7b7a69696a7a7b8c8c8b9a999999aababbacacabbbbac9c8c7c6c7cfedadee2a29e5e6222e2dd1d1a5a9a5e9fc77f61eac6b36ebb61f7fdbfe3affb77ebee6e266684c9238956a4f24814221c06cca3711c875202058aa0c12c678051104833f1c0100b0020d455e5722440be4de5898a40ca8d9b6d5630cc1ce0714d28');
INSERT INTO public.job_puzzles VALUES (13, 0, '\x28b52ffd6007003d060062cd2b2b8039e9ab1b93323912a26bc14793514e98e2da7617bbfbfd9c9bca248109767d5234a509f4964929659229a77090a800b01d7154685892652261410011a94c918a609692ac098451ab7270912893c765d7369bddeef3d9fd0e0f9f4f4343a7d56a7a3d454dd5d4cc44444cd4d3aba9d569f4d9195a3e2f0f8fbfdfee286336df76777dfeeeaeeff3fddd828caa8164822c2551260802c3d3341c46c0e360382a82a086236a041e038f721e162c0109004046cbd5a746b40c800056f2800560e0cb50a0');
INSERT INTO public.job_puzzles VALUES (15, 0, '\x28b52ffd20ff150600c2cc2a2c804bd201b68465d517af7ab3a1db663d148c006dcb80486bf46d924dc86aa40339a3f0c088f04629654a32051691412135b4bdf0313c1448686c60001058482ad1a32497494d26c9b9a8a992608150a4c6b2566db6fbf67d3ebbd9ccacee7bc5a2a1d379fcfdffdd1d22e2e52566625e3e8f469f9da165b3d8ebeb838a7aadbaf76babd6af5533a8c84498449149412851440182515000f4701e020ee6791a87518e066a061c66c2612108003d092c4500180c82c0bd991b5ada20014001');
INSERT INTO public.job_puzzles VALUES (17, 0, '\x28b52ffd600700450600d20d2d2c8039e933f09819b5c8e84e93897230646ab5e5465bede3f49b6c533c16a21a52b7f2c8e850dcd14a2965922939b190f1d0b08d71948810c084800180830b0a468a164533adca64519a35611a32928b05caecdae6fb8c464b4babd5f47a8a8979793c1ee2e12566a6a66a2aeae9f569696a751a7dbeddcef0f8bbbbff37339b1d6d766dbedbf777bf6bdbb55d9fef43d8a83254a4c9b4241769e250f1283820041187729ea5a008143d0af2307838051614100106004518f5526e4ea3770e6e3943690b14');
INSERT INTO public.job_puzzles VALUES (19, 0, '\x28b52ffd603100d5060022cf2e2a9037e9fffff3e36793dd53d7d1556e779d2654686d9fc1b109e1f7c5aeb07f1336ccbc3927f79632a5141e583c050e6d238e0a10d3344d1300c14384023d2c628998249a381616510e2a0f69d2545a6b5ddbf7fdfefbbd6255959757b3e9fcba3a1e7dbedfe1a953b8705d5e62aa5c992b55625e3e9dcd2eafaf5ba7ae8e46abaaa25be9d2bb57bb6eadadfbb6d6f77dafb5bef5adf59a4ba681048244ec2141100406867134028c05630ce33046e3094828128e43d1685848080b004710d61af084012ba753351e0adba006be0c98794dcec1250350');
INSERT INTO public.job_puzzles VALUES (19, 1, '\x28b52ffd6039001d070082cf302c806b8603cbc4489dba53c6e56857c887290e24c3ef264e676c2b5c8cd314d9dd58dc32581ac0a494522699028af040142e6c6bfc2622303604160002123228180944a26826a932591e1a69c2386422178b23b36b97abeaffeb365bd9ef67667677c7ba3aa3d3595afa7c9a9a9e6262a6a66a2a2a26e2a1a1e5e5a9e9f559e934161e7fb7b23a9fcd77d9101bbf7c97d976ebbe6d77d7dfb5edda5cbb36c746b5a122994c52e422993c54440c0412e4700ca2e85170f00c401e078a20e7e1585048040b0099541221e01348989975e788a0065475f52645cf7b332788baa619');
INSERT INTO public.job_puzzles VALUES (19, 2, '\x28b52ffd603d00fd0600f2ce2e2b8039e9333033a3b602e340935136a400d7961b6df5abf32fc1ba267e50f8b56f8460e08d774829a54c32050107cd9360613be3276100048cc9057ad22413254a5459c8a4e8e28089582a0e66d7aef315163aadd6cacaebd5d2f2f414355553514f4dafa556a7b1b0f2697989999988888786bf9fdd1d1adafd6e66f6ff55552fabf3d90c71b16b6b66df77f9bbbbbbae5ddfe6fbbbce856a03059244296281240f140dc3c3d1700c34201081e661909243f034050a8e533111110d00c1e561ac9d1942fba5d092364e02b6a73670ed76c25e4e24d53c80bc8a1528');
INSERT INTO public.job_puzzles VALUES (20, 0, '\x28b52ffd604700bd0600120f2e2a9039c301efee72e909ccd318ba87a713566df5df78684e4bda36507c2376dc17b3f9ff064ca49449ca1435404c80db62d841340715050056820b0c4334652a9348f290982c97858ca44141cafc595868683c44cccbdf787867332bd76f6968f763af576767db5c2eabaa5aff6cdbaad5bdbac2ca3f2d9d9798d92c522cfecc66b6fdeddfe8b3b97ea7db3ea359cb1f7baebd75078b4603a132a1582629e15299703ccd039120e81171041c51e334cf8003819a0845c4430b00305011a3b02937a0a972c1c0151233f3dd0d5c331be08c15a00c');
INSERT INTO public.job_puzzles VALUES (20, 1, '\x28b52ffd6049003d07003650322a806b8603a64393c19424a0bbfb011ac4106f6d136862d67ecf7d388cae208e8f6dbf0c4cdf2da54c52a62e001e001f00cfbfd8fbcd6ffd7fad05b1711c044b25e132450a184bc5f3381e8f497aa000488226041068724493680062311111ad6afdbd62b33dd8fce9bad9fee7dfe8b3b9fecbabd36dbf51377fa7ce036834b4f3fd572e2b33db9f999887873edbe6725d61a5e59fcd4ab3b2df5a0155801900b7cdb093d0788808185c3c829169904c1a4b45429128a60b864143715888343f160bedec7cf763225e0c003f9480ad4600532000dc05965e0680d3c01228d7525865600f');
INSERT INTO public.job_puzzles VALUES (21, 0, '\x28b52ffd20c92d0500b20a252b80b7e9e6548f4c9e109da332baf5a91d06a19a5e9759bf2ff2b4d45e8ca820f84b68e74c50bfd5a494320536e4560e05010a0307090a8449c43dedb25c25093c2c836895e41169bfa6a2fa5f2f6eaeaa66febbbab9b8a8983fa2d3eafdd368db88d8fed444e317acbf97fd8deafc9dff6ffc17dbb2302eab81bdc8915d0410f3a8e97124e7408c34b987629af79c4463004009050060e44c0276835b4ee7db0205');
INSERT INTO public.job_puzzles VALUES (21, 1, '\x28b52ffd20c70d0500d2c9232b90b5e9d7aaaa82ae8e6275d74962eb29ff15f3f47accfafd10375898711d6a131199c5edfdb2834829650a58c8b50c184c0a000c088a034a64aab80c9bae1750691b84bb240f8afb77573717ffb53a8db68d4ed45455dd5f533111f1cfc5f55a9f2e13d3f804afd76acdff377ed1310c23c31a5a4539b64c80829a2745874892a0846321a0d73cd6e43c8be0520906004b1102a1726e000b529a9900ca');
INSERT INTO public.job_puzzles VALUES (22, 0, '\x28b52ffd20c7d50400e289222880c5e9f59a186105211ac3b06f14b380615e6df5d6fe254f4bfac9a5196064c340621c644d4a295316e43e2c11010a00420d01565649cf9a5c1544459287650c8d6a2c9cf6af6e2eaed5e93f331515f7cfd555d5544c44c4745abd83edbb68a36d7fe0b73a7fabf3c61f3686495c95027bcecaae8ae39ae72088e09c478a9aa9f0a2273dced45c208e0500415e40809b9c833c968132');
INSERT INTO public.job_puzzles VALUES (22, 1, '\x28b52ffd20c7050500128a232990b5e9e8ddddf8ac70abbbea88a55ff207300d66dd6c38ec5ee4bc68613519a0c75d2f554ca494320548c88d4805052440608028b0b26a7a16c05545949b3c2c7368d4a32169bfa26626a6d3eac5fd7353517f5dd5d5cdc5b53a9d88b86cff77d146dbfec18fbff356e76f7c625394c55531b02759d915e01ca6612267718fa17122e659a0d7b8c3f40c4820010600342581c094cb628e0cf29901ca');
INSERT INTO public.job_puzzles VALUES (24, 0, '\x28b52ffd206e710300919cb8616238363966623130666132373466343662663234383465ab736c69746865726c696e6b0202c40802000200ffffffffc414000001000200020102020102000200010000ffffa4626f7468a470757265a77061747465726ea465617379cb3ff0872b020c49ba9404023c00');
INSERT INTO public.job_puzzles VALUES (24, 6, '\x28b52ffd20d96d0500d409929cb8336138373337313264346533633339396134623132663134ab736c69746865726c696e6b0202c4080200c414000001000200020102020102000200010000ffffa4626f7468a470757265a77061747465726ea465617379cb3fe96872b020c49c9404023cccc59cb83830383862373338366538326435383834376239333063620100030001000300c410010101e6d0e5604189379404023cccc904006db0f1c686561c906983d303');
INSERT INTO public.job_puzzles VALUES (24, 8, '\x28b52ffd2068410300919cb8633431653834643736666665393464386536353933613337ab736c69746865726c696e6b0202c408ffffffffffff0000c40c00000100010100010000ffffa4626f7468a470757265a570726f6265a66d656469756dcb3ffa353f7ced91689404023ccd010b');
INSERT INTO public.job_puzzles VALUES (25, 0, '\x28b52ffd20bdd50400f208212980c5e9ec606223001a8c991002a39aa1d33b24ac59f18fe4f7dc42621b6d6b4b6ec20c00b0a594320567ca904b80c350a1000a9606c3899614391094c4a95a5810a578563733bf5b5553dfbdac9cdcbddf5cddd5cd4dcdcc5f9f3fe13a63dc7dfeeab39fed62ec20458829be44254d1c74ed691ed30211b64184f0790d039d801279040700a539de52035bf2dddc10b39916372a8032');
INSERT INTO public.job_puzzles VALUES (25, 1, '\x28b52ffd20bff50400328a232990a7e9efee6e9884d5a7b5b05d6a6fbbe9101dc24dd8106eb7dd32d30b7e080132dc2da2972da59429b8720b0c1e6280a1e161e1104d10c345090f729e86e0a429807a040018f5efeebf56a77f4cc444454d55dd5c5cef9f998a6a75fe68dba8a8bc96f7cedffbff68fd9dc63fa9d6723ce82139164d4f015112c42dad310b93681ca5358d84290c730b0704010400e65360cd6be0ce57ae0205');
INSERT INTO public.job_puzzles VALUES (26, 0, '\x28b52ffd600600ed0500b2cc292b804bd2019c114d2620d333851dc4506746368b580471ed21841ba76216069040a25d7219cca294524a9902decb0a098e8b00018f8f848e8928351068a50685a15614a547653ccf72207f662aeae98f9696978888796969fa9fcfcc7ebc3b3b9fcd36ff56d353d454d5cdc5bdb5f5fe878646a77521f22f5a7dbff7b7fdd63b8d3edb15220be000ad07a2617888803498836521185092426892929202667112273150362c28020700374af89af3e538a8d9fe0b12d0ce345006');
INSERT INTO public.job_puzzles VALUES (26, 1, '\x28b52ffd600600dd0500a20c29299029e9efba0b1111faff055ee81edea90a3d056208c2fcdd36113f1d0bdadaf6b7bb53b4524a29650ab997100415930c8c86c9c085c3b3a888b316842491d6f32c4d9a689a7510f9110f2f7f4c54dc5bdb1fefceced0f257ef9f9b9a99989786766666f3199dbfaeaaa6a29e9a3a8d3e9b6d0389edd4eb44ef6ffd9d3ffebedb0a240b90e0ac6641310a0c0e45800052a89190c23414621ccae3a11c0a024916110f0108002d9500350f836d41d6206b30f84beab6a00c');
INSERT INTO public.job_puzzles VALUES (27, 0, '\x28b52ffd20c60d0500824a242980a9e9f391d1929c5c33c5ec87320c329a9a13ed389dbfdb1631218b1c9082bd337072d820a54c3205565c17262408d8a200422022615a9c454155d41a9c5421580d1531eb3d1b8d78fc9f99f94445f57a71afd7dc5cddd5cd4dbd7e7151ad4e4cbc6fb407aedb7e3edb69fbbeff8c6bf700721ec93594f34c0e01070093240983280b3b1a6314c519b486180f0c0a0105002000905ab3b1407c16a00c');
INSERT INTO public.job_puzzles VALUES (27, 1, '\x28b52ffd20b6c50400224921288035ea73113300ea9f6100cfc08f4a10e9b5b107363f9ceb59486cf13bd106153058fd23a594320528c85d0c1e15940d041c041456f3b46bc228a7f12a2ca14117e5b4ee1f8f889999a8a8dff31939375777759593917151afcaf677ffdd793c5e8f7d4d3666c41449d583ae48b21ccb8238a75198a580b887185ee312c2a33c0c00230b060037471d35a066de953672e2380365');
INSERT INTO public.job_repeats VALUES (7, '0f926ea14251d781db5e4b4b');
INSERT INTO public.job_repeats VALUES (7, '652f9259c5ab886b76e3acad');
INSERT INTO public.job_repeats VALUES (7, '565ccb30b6b9bf7af461cea3');
INSERT INTO public.job_repeats VALUES (7, 'fef687355dfe16501da40b6a');
INSERT INTO public.job_repeats VALUES (7, 'a356641be91b6783a9cd77ee');
INSERT INTO public.job_repeats VALUES (7, 'cd18d6e10d0cd83cb1bcc6ed');
INSERT INTO public.job_repeats VALUES (7, 'aa5dfca930e142b5d9c83d99');
INSERT INTO public.job_repeats VALUES (7, 'bafe66b143bfaa9eb3bd8c26');
INSERT INTO public.job_repeats VALUES (7, '83f5069644ec6efab57c1f9b');
INSERT INTO public.job_repeats VALUES (7, 'b852f8bc7010f921890c3682');
INSERT INTO public.job_repeats VALUES (7, 'cd1d13cfcc38c5e72bccf1e9');
INSERT INTO public.job_repeats VALUES (7, '8fb3d7378e57181d62f6671f');
INSERT INTO public.job_repeats VALUES (7, 'f4b439723fdc32cf6e3db693');
INSERT INTO public.job_repeats VALUES (7, '948c02c1a4dc75b6a8128c3f');
INSERT INTO public.jobs VALUES (2, 'generate', '', 2, 2, 4, 2, false, 4, NULL, NULL, 'done', NULL, 16, 16, 4, 1, '{"off_target": 12, "accepted": 4}', '{"draw": 0.0054165550000000035, "ladder": 0.004472850000000007, "proof": 0.0008501050000000038, "measure": 0.0012239840000000043}', '{"proof": [4, 0, 70], "count": [2, 0, 101], "loop": [2, 0, 66], "pattern": [2, 0, 23], "corner": [2, 0, 0], "colour": [2, 0, 0], "probe": [2, 0, 0]}', '[]', 0, '{}', 0, 1798720299.919708, 1798720299.919708, 0, 1798720300.88696, 1798720300.88696, 1798720300.88696, NULL, 6, 0, '[]', 'vm-16981-f103');
INSERT INTO public.jobs VALUES (3, 'generate', 'Pfade für alle', 3, 21, 4, 2, false, 14, NULL, NULL, 'done', NULL, 14, 14, 14, 0, '{"accepted": 14}', '{"draw": 0.010176692000000015, "ladder": 0.0017148970000000069, "grade": 0.0013866499999999893, "proof": 0.0006789610000000335, "measure": 0.0007985679999999995}', '{"proof": [14, 0, 2], "deg": [1, 0, 53], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720301.99496, 1798720301.99496, 0, 1798720302.873788, 1798720302.873788, 1798720302.873788, NULL, 5, 0, '[]', 'vm-16992-b300');
INSERT INTO public.jobs VALUES (6, 'generate', '', 6, 24, 4, 2, false, 3, NULL, NULL, 'done', NULL, 5, 5, 3, 0, '{"accepted": 3, "capped": 2}', '{"draw": 0.002544263000000019, "ladder": 0.00047479699999996433, "grade": 0.0009132930000000303, "proof": 0.00021396099999999169, "measure": 0.00033051900000000134}', '{"proof": [5, 2, 10], "deg": [1, 1, 5], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720302.014127, 1798720302.014127, 0, 1798720302.942371, 1798720302.942371, 1798720302.942371, NULL, 6, 0, '[]', 'vm-16992-b300');
INSERT INTO public.jobs VALUES (1, 'generate', '', 1, 1, 4, 2, false, 5, NULL, NULL, 'done', NULL, 5, 5, 5, 0, '{"accepted": 5}', '{"draw": 0.010436070999999998, "grade": 0.0019632899999999995, "proof": 0.0005774340000000017, "measure": 0.0032277819999999985}', '{"proof": [5, 0, 8], "deg": [1, 0, 7859], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720297.58128, 1798720297.58128, 0, 1798720298.477016, 1798720298.45905, 1798720298.477016, NULL, 5, 0, '[]', 'vm-16969-e1c3');
INSERT INTO public.jobs VALUES (24, 'generate', '', 24, 60, 4, 2, true, 100, NULL, NULL, 'short', 'gave up after 955 candidates in a row brought no new puzzle, 949 of them duplicate: this recipe has few puzzles left, so use a larger size or a looser recipe', 1223, 1223, 9, 2491, '{"accepted": 9, "duplicate": 1206, "needs_guess": 8}', '{"draw": 0.038157713000000246, "ladder": 0.023522100999999778, "proof": 0.016752073000000426, "measure": 0.05324491599999982}', '{"proof": [1215, 0, 1373], "count": [1215, 0, 6810], "loop": [1215, 0, 4866], "pattern": [1215, 0, 3], "corner": [1215, 0, 3], "colour": [1215, 0, 3], "probe": [1215, 0, 0]}', '[]', 955, '{"duplicate": 949, "needs_guess": 6}', 0.097031772904412, 1798720328.80216, 1798720328.80216, 0, 1798720329.557103, 1798720329.557103, 1798720329.557103, NULL, 9, 0, '[]', 'vm-17164-0546');
INSERT INTO public.jobs VALUES (5, 'generate', 'Capped', 5, 23, 4, 2, true, 3, NULL, NULL, 'done', NULL, 11, 11, 3, 4, '{"capped": 8, "accepted": 3}', '{"draw": 0.0071279470000000025, "ladder": 0.0018848419999999977, "proof": 0.0005473679999999925, "measure": 0.0004058820000000102}', '{"proof": [11, 8, 0], "count": [3, 3, 0], "loop": [3, 0, 0], "pattern": [3, 0, 0], "corner": [3, 0, 0], "colour": [3, 0, 0], "probe": [3, 0, 0]}', '[]', 0, '{}', 0, 1798720302.009317, 1798720302.009317, 0, 1798720302.898803, 1798720302.898803, 1798720302.898803, NULL, 5, 0, '[]', 'vm-16992-b300');
INSERT INTO public.jobs VALUES (22, 'generate', '', 22, 9, 4, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.006170030999999999, "ladder": 0.0010310340000000001, "grade": 0.00041309400000000274, "proof": 0.00018928600000000032, "measure": 0.00037557499999999605}', '{"proof": [2, 0, 0], "deg": [1, 0, 21], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720325.881526, 1798720325.881526, 0, 1798720326.464574, 1798720326.429757, 1798720326.464574, NULL, 4, 0, '[]', 'vm-17142-01c5');
INSERT INTO public.jobs VALUES (21, 'generate', '', 21, 8, 4, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.008013296, "ladder": 0.00019539600000000046, "grade": 0.00044021599999999675, "proof": 0.00021135500000000335, "measure": 0.0006880909999999948}', '{"proof": [2, 0, 0], "deg": [1, 0, 301], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720324.386521, 1798720324.386521, 0, 1798720324.929437, 1798720324.91882, 1798720324.929437, NULL, 5, 0, '[]', 'vm-17131-2855');
INSERT INTO public.jobs VALUES (25, 'generate', '', 3, 5, 4, 2, false, 8, NULL, NULL, 'cancelled', NULL, 2, 2, 2, 6, '{"accepted": 2}', '{"draw": 0.00591421, "ladder": 0.0007214619999999956, "grade": 0.0003879680000000024, "proof": 0.00019345299999999968, "measure": 0.000859472}', '{"proof": [2, 0, 0], "deg": [1, 0, 628], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720330.469628, 1798720332.011791, 2, 1798720332.022788, 1798720332.011791, 1798720332.778067, NULL, 7, 0, '[]', NULL);
INSERT INTO public.jobs VALUES (23, 'generate', '', 23, 10, 4, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.002449222999999997, "ladder": 0.0010723110000000029, "proof": 0.00047528999999999627, "measure": 0.0004087460000000015}', '{"proof": [2, 0, 37], "count": [1, 0, 6], "loop": [1, 0, 5], "pattern": [1, 0, 1], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720327.303797, 1798720327.303797, 0, 1798720327.908895, 1798720327.869582, 1798720327.908895, NULL, 4, 0, '[]', 'vm-17153-6a3b');
INSERT INTO public.jobs VALUES (26, 'generate', '', 25, 6, 4, 2, false, 14, NULL, NULL, 'open', NULL, 23, 5, 2, 1, '{"accepted": 2, "capped": 3}', '{"draw": 0.007736433000000001, "grade": 0.0017781649999999947, "proof": 0.000430026, "measure": 0.0005300629999999903}', '{"proof": [5, 3, 0], "deg": [2, 2, 0], "chain": [2, 0, 0], "reach": [2, 0, 0], "probe": [2, 0, 0]}', '[]', 0, '{}', 0, 1798720333.639424, 1798720336.592035, 2, 1798720337.302437, 1798720336.592035, NULL, NULL, 11, 0, '[]', 'vm-17205-0f0a');
INSERT INTO public.jobs VALUES (27, 'generate', '', 26, 7, 4, 2, false, 14, NULL, NULL, 'open', NULL, 14, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.009272737000000003, "ladder": 0.0009545589999999972, "proof": 0.0003974150000000051, "measure": 0.0004273610000000011}', '{"proof": [2, 0, 0], "count": [1, 0, 0], "loop": [1, 0, 0], "pattern": [1, 0, 0], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720338.137249, 1798720340.745101, 2, 1798720341.273445, 1798720340.745101, NULL, NULL, 9, 0, '[]', 'vm-17260-8050');
INSERT INTO public.jobs VALUES (28, 'submit', '', NULL, NULL, 4, 2, false, 9, NULL, NULL, 'open', NULL, 9, 0, 0, 0, '{}', '{}', '{}', '[]', 0, '{}', 0, 1798720342.221156, 1798720343.11641, 0, 1798720343.82241, 1798720343.11641, NULL, NULL, 4, 0, '[]', 'vm-17296-32c4');
INSERT INTO public.jobs VALUES (29, 'top_up', 'numberlink 7x6, rule fill, min_length 4', 32, 788478929725, 4, 2, false, 6, NULL, NULL, 'open', NULL, 6, 0, 0, 0, '{}', '{}', '{}', '[]', 0, '{}', 0, 1798720344.902792, 1798720344.902796, 0, 1798720344.927172, 1798720344.902797, NULL, NULL, 3, 0, '[]', NULL);
INSERT INTO public.jobs VALUES (4, 'generate', '', 4, 22, 4, 2, false, 20, NULL, NULL, 'done', NULL, 21, 21, 20, 1, '{"accepted": 20, "off_target": 1}', '{"draw": 0.009396923000000008, "ladder": 0.002417151999999985, "proof": 0.0011109080000000007, "measure": 0.0004603219999999991}', '{"proof": [20, 0, 287], "count": [1, 0, 192], "loop": [1, 0, 105], "pattern": [1, 0, 6], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720302.003235, 1798720302.003235, 0, 1798720302.942412, 1798720302.942412, 1798720302.942412, NULL, 7, 0, '[]', 'vm-16992-b300');
INSERT INTO public.jobs VALUES (12, 'generate', '', 15, 4, 4, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.0028639919999999992, "ladder": 0.001892928999999998, "proof": 0.00042530799999999924, "measure": 0.0005175310000000016}', '{"proof": [2, 0, 31], "count": [1, 0, 190], "loop": [1, 0, 98], "pattern": [1, 0, 13], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720311.02727, 1798720311.02727, 0, 1798720311.623215, 1798720311.581302, 1798720311.623215, NULL, 4, 0, '[]', 'vm-17055-cb1d');
INSERT INTO public.jobs VALUES (16, 'aim', '', 19, 665115129786, 4, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 0, 0, '{"off_target": 2}', '{"draw": 0.0004428309999999977, "ladder": 0.00025790399999999977}', '{}', '[]', 2, '{"off_target": 2}', 0.0007007349999999975, 1798720318.915049, 1798720318.915051, 0, 1798720319.028747, 1798720319.028747, 1798720319.028747, '[[3.975, 4.025, 2]]', 4, 0, '[]', 'vm-17078-f3d5');
INSERT INTO public.jobs VALUES (11, 'top_up', 'slitherlink 6x5 easy, symmetric', 14, 233795324775, 4, 2, false, 3, 3599.984300131, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.0024050619999999995, "ladder": 0.0009325870000000056, "proof": 0.000471183, "measure": 0.0008146469999999947}', '{"proof": [3, 0, 4], "count": [2, 0, 20], "loop": [2, 0, 16], "pattern": [2, 0, 0], "corner": [2, 0, 0], "colour": [2, 0, 0], "probe": [2, 0, 0]}', '[]', 0, '{}', 0, 1798720309.731903, 1798720309.731906, 0, 1798720310.01907, 1798720310.005375, 1798720310.01907, NULL, 6, 0, '[]', 'vm-17036-cdd0');
INSERT INTO public.jobs VALUES (7, 'generate', '', 7, 21, 4, 2, false, 16, NULL, NULL, 'done', NULL, 16, 16, 16, 0, '{"accepted": 16}', '{"draw": 0.00855714199999999, "ladder": 0.0014529070000000067, "grade": 0.0011704629999999966, "proof": 0.0006191310000000019, "measure": 0.0007542850000000004}', '{"proof": [16, 0, 2], "deg": [2, 0, 144], "chain": [2, 0, 0], "reach": [2, 0, 0], "probe": [2, 0, 0]}', '[]', 0, '{}', 0, 1798720303.970322, 1798720303.970322, 0, 1798720304.553682, 1798720304.553682, 1798720304.553682, NULL, 4, 0, '[]', 'vm-17003-2274');
INSERT INTO public.jobs VALUES (10, 'top_up', 'numberlink 6x5, style classic, pairs 4-6', 13, 884374068219, 4, 2, false, 3, 1800, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.008705803000000005, "proof": 0.0006770789999999902, "grade": 0.0055881000000000056, "measure": 0.0007288869999999975}', '{"proof": [3, 0, 8], "deg": [1, 0, 205], "chain": [1, 0, 12], "reach": [1, 0, 8], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720309.023275, 1798720309.023279, 0, 1798720309.68471, 1798720309.667499, 1798720309.68471, NULL, 6, 0, '[]', 'vm-17036-7e65');
INSERT INTO public.jobs VALUES (9, 'submit', '', NULL, NULL, 4, 2, false, 9, NULL, NULL, 'done', NULL, 9, 9, 4, 0, '{"accepted": 4, "duplicate": 1, "none": 2, "multiple": 2}', '{"proof": 0.012819791999999993, "grade": 0.003159374000000003, "measure": 0.003822566999999999}', '{"proof": [9, 0, 44], "deg": [2, 0, 118], "chain": [2, 0, 0], "reach": [2, 0, 0], "probe": [2, 0, 0]}', '[]', 4, '{"none": 2, "multiple": 2}', 0.0028171440000000075, 1798720307.152006, 1798720307.152068, 0, 1798720307.989424, 1798720307.989424, 1798720307.989424, NULL, 7, 0, '[]', 'vm-17025-56bf');
INSERT INTO public.jobs VALUES (8, 'generate', '', 4, 3, 4, 2, false, 3, NULL, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.0030270270000000016, "ladder": 0.0013226299999999983, "proof": 0.00048668199999999523, "measure": 0.0005624359999999995}', '{"proof": [3, 0, 93], "count": [1, 0, 689], "loop": [1, 0, 321], "pattern": [1, 0, 0], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720305.579527, 1798720305.579527, 0, 1798720306.212702, 1798720306.212702, 1798720306.212702, NULL, 4, 0, '[]', 'vm-17014-5b4a');
INSERT INTO public.jobs VALUES (14, 'top_up', '', 17, 470128993846, 4, 2, false, 1, NULL, NULL, 'done', NULL, 1, 1, 1, 0, '{"accepted": 1}', '{"draw": 0.0012965709999999998, "ladder": 0.00043300099999999883, "proof": 0.0001609529999999984, "measure": 0.0005485790000000004}', '{"proof": [1, 0, 24], "count": [1, 0, 19], "loop": [1, 0, 13], "pattern": [1, 0, 2], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720318.266921, 1798720318.266924, 0, 1798720318.84537, 1798720318.796129, 1798720318.84537, NULL, 4, 0, '[]', 'vm-17078-ea52');
INSERT INTO public.jobs VALUES (15, 'aim', '', 18, 646119938992, 4, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 1, 0, '{"off_target": 1, "accepted": 1}', '{"draw": 0.002268204999999999, "ladder": 0.0008137060000000008, "proof": 0.00015432999999999766}', '{"proof": [1, 0, 27]}', '[]', 0, '{}', 0, 1798720318.909803, 1798720318.909806, 0, 1798720319.007242, 1798720319.007242, 1798720319.007242, '[[2.975, 3.025, 2]]', 4, 0, '[]', 'vm-17078-f3d5');
INSERT INTO public.jobs VALUES (13, 'top_up', '', 16, 47091398129, 4, 2, false, 1, NULL, NULL, 'done', NULL, 3, 3, 1, 0, '{"off_target": 2, "accepted": 1}', '{"draw": 0.0016770429999999961, "ladder": 0.0007489640000000047, "proof": 4.367200000000154e-05, "measure": 0.0004380610000000035}', '{"proof": [1, 0, 11], "count": [1, 0, 128], "loop": [1, 0, 86], "pattern": [1, 0, 1], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720318.260908, 1798720318.260912, 0, 1798720318.857201, 1798720318.832049, 1798720318.857201, NULL, 5, 0, '[]', 'vm-17078-ea52');
INSERT INTO public.jobs VALUES (17, 'aim', '', 18, 32176827033, 4, 2, false, 8, NULL, NULL, 'done', NULL, 8, 8, 1, 0, '{"off_target": 7, "accepted": 1}', '{"draw": 0.0034715899999999966, "ladder": 0.0063755539999999986, "proof": 0.0001971300000000037, "measure": 0.000359023}', '{"proof": [1, 0, 17], "count": [1, 0, 19], "loop": [1, 0, 12], "pattern": [1, 0, 1], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 2, '{"off_target": 2}', 0.001166737666666665, 1798720319.069501, 1798720319.069504, 0, 1798720319.205519, 1798720319.205519, 1798720319.205519, '[[2.975, 3.025, 8]]', 4, 0, '[]', 'vm-17078-ecfb');
INSERT INTO public.jobs VALUES (18, 'aim', '', 19, 393778064784, 4, 2, false, 8, NULL, NULL, 'done', NULL, 8, 8, 0, 0, '{"off_target": 8}', '{"draw": 0.0017530239999999989, "ladder": 0.005373263999999996}', '{}', '[]', 8, '{"off_target": 8}', 0.0071262879999999945, 1798720319.074322, 1798720319.074325, 0, 1798720319.220341, 1798720319.220341, 1798720319.220341, '[[3.975, 4.025, 8]]', 4, 0, '[]', 'vm-17078-ecfb');
INSERT INTO public.jobs VALUES (19, 'aim', '', 19, 804524405565, 4, 2, false, 30, NULL, NULL, 'done', NULL, 30, 30, 3, 0, '{"off_target": 27, "accepted": 3}', '{"draw": 0.0073966380000000075, "ladder": 0.010933085000000006, "proof": 0.00045637499999999845}', '{"proof": [3, 0, 91]}', '[]', 8, '{"off_target": 8}', 0.005643734500000008, 1798720319.259603, 1798720319.259606, 0, 1798720319.382205, 1798720319.382205, 1798720319.382205, '[[3.975, 4.025, 30]]', 7, 0, '[]', 'vm-17078-9fc7');
INSERT INTO public.jobs VALUES (20, 'top_up', '', 20, 13664585049, 4, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.01378993600000001, "ladder": 0.0008854719999999913, "grade": 0.0004974230000000038, "proof": 0.0003097100000000047, "measure": 0.005446903000000003}', '{"proof": [2, 0, 0], "deg": [1, 0, 13983], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798720322.827001, 1798720322.827005, 0, 1798720323.418316, 1798720323.364146, 1798720323.418316, NULL, 4, 0, '[]', 'vm-17120-defc');
INSERT INTO public.nights VALUES (1, 'nightly', 1798720308.984224, 'filled', 3600, NULL, '[]', '[{"job_id": 10, "title": "numberlink 6x5, style classic, pairs 4-6", "made": 3, "candidates": 3, "proofs": 3, "cap_hits": 0, "cpu_seconds": 0.015699868999999998, "fault": null}, {"job_id": 11, "title": "slitherlink 6x5 easy, symmetric", "made": 3, "candidates": 3, "proofs": 3, "cap_hits": 0, "cpu_seconds": 0.004623479, "fault": null}]', NULL, 1798720308.995224, 1798720310.048129, '{"numberlink 6x5, style classic, pairs 4-6": 3, "slitherlink 6x5 easy, symmetric": 3}');
INSERT INTO public.nights VALUES (2, 'interrupted', NULL, 'open', NULL, NULL, '[{"options": {"style": "pure", "rule": "fill", "kind": "numberlink", "width": 7, "height": 6, "difficulty": null, "cap": 300000, "pairs": null, "min_length": 4}, "keep": 6}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "medium", "cap": 300000, "symmetric": false, "min_clues": 0.4}, "keep": 6}]', '[]', 29, 1798720344.881321, NULL, '{"numberlink 7x6, rule fill, min_length 4": 6, "slitherlink 6x5 medium, min_clues 0.4": 2}');
INSERT INTO public.outcome_totals VALUES (1, 'accepted', 5);
INSERT INTO public.outcome_totals VALUES (2, 'accepted', 4);
INSERT INTO public.outcome_totals VALUES (2, 'off_target', 12);
INSERT INTO public.outcome_totals VALUES (5, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (5, 'capped', 8);
INSERT INTO public.outcome_totals VALUES (4, 'off_target', 1);
INSERT INTO public.outcome_totals VALUES (6, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (6, 'capped', 2);
INSERT INTO public.outcome_totals VALUES (7, 'accepted', 16);
INSERT INTO public.outcome_totals VALUES (4, 'accepted', 23);
INSERT INTO public.outcome_totals VALUES (8, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (8, 'duplicate', 1);
INSERT INTO public.outcome_totals VALUES (9, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (10, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (11, 'none', 1);
INSERT INTO public.outcome_totals VALUES (12, 'none', 1);
INSERT INTO public.outcome_totals VALUES (8, 'multiple', 1);
INSERT INTO public.outcome_totals VALUES (9, 'multiple', 1);
INSERT INTO public.outcome_totals VALUES (13, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (14, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (15, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (17, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (16, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (16, 'off_target', 2);
INSERT INTO public.outcome_totals VALUES (18, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (18, 'off_target', 8);
INSERT INTO public.outcome_totals VALUES (19, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (19, 'off_target', 37);
INSERT INTO public.outcome_totals VALUES (20, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (21, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (22, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (23, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (24, 'accepted', 9);
INSERT INTO public.outcome_totals VALUES (24, 'duplicate', 1206);
INSERT INTO public.outcome_totals VALUES (24, 'needs_guess', 8);
INSERT INTO public.outcome_totals VALUES (3, 'accepted', 16);
INSERT INTO public.outcome_totals VALUES (25, 'capped', 3);
INSERT INTO public.outcome_totals VALUES (25, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (26, 'accepted', 2);
INSERT INTO public.pack_puzzles VALUES (1, 0, '0290da7cf434538864abb87d', 'slitherlink', 5, 5, '\x02000300ffff0200ffffffff0300ffffffffffffffffffffffffffff0200ffffffffffffffffffff030001000300ffff0100', '\x00000100020002010101010202020302030103000400050005010401040205020503050404040403030302030204030403050205010500050004010401030003000200010000ffff', 'both', 'pure', 'pattern', 'easy', 0.894, 4, 2, 3, 0);
INSERT INTO public.pack_puzzles VALUES (1, 1, '909e6d8c128f52c7d91e71c6', 'slitherlink', 5, 5, '\xffff0200ffff0100ffffffffffff0200ffff0100ffff0300ffffffff02000200ffffffff0300ffff0300ffff0200ffffffff', '\x00000100020003000400050005010502050305040505040503050205020401040105000500040003010301020202020303030304040404030402030203010201010100010000ffff', 'both', 'pure', 'colour', 'hard', 4.479, 4, 2, 3, 2);
INSERT INTO public.pack_puzzles VALUES (1, 2, '332c341f47d2b9284daf9a71', 'slitherlink', 5, 5, '\xffff0200ffffffffffff0200ffff0200020002000100ffff0100ffff01000100ffff0100ffffffff0200ffffffff0300ffff', '\x0000010002000300030102010101010202020302040204010400050005010502050305040404040503050304020402050105000500040003000200010000ffff', 'both', 'pure', 'probe', 'expert', 6.069, 4, 2, 3, 1);
INSERT INTO public.pack_puzzles VALUES (2, 0, 'f8c05af23f710a7bc0fb80ce', 'numberlink', 7, 6, '\xffffffffffffffff010002000300ffffffffffffffffffffffffffffffff0200ffff04000300ffffffff01000400ffff0500ffffffff060006000700ffffffff07000500ffffffffffffffffffffffffffffffff', '\x04000300020001000000000100020003ffff0500050104010301020101010102ffff06000601060205020402ffff0302020202030103ffff0303040305030504ffff0603060406050505040503050205010500050004ffff0104020403040404ffff', 'fill', 'classic', 'chain', 'easy', 0.231, 4, 2, 1, 0);
INSERT INTO public.pack_puzzles VALUES (2, 1, 'a7ac13032252d39b7bbde27a', 'numberlink', 7, 6, '\xffff01000200ffffffffffffffffffff0300ffffffffffff0300ffffffffffffffff01000400ffffffffffffffffffff05000600ffffffffffff0600ffffffffffff04000200ffffffffffffffffffffffff0500', '\x0100000000010002010202020302ffff020003000400050006000601060206030604ffff01010201030104010501ffff0402050205030504ffff030302030103000300040005010502050305040505050605ffff04030404030402040104ffff', 'fill', 'classic', 'probe', 'medium', 2.999, 4, 2, 1, 1);
INSERT INTO public.pack_puzzles VALUES (2, 2, 'e01b899802099f39e778019e', 'slitherlink', 5, 5, '\xffffffff0200ffffffffffff0300ffffffff0300ffff0000ffffffff03000300ffffffffffffffffffffffff01000100ffff', '\x000001000200030003010401050105020402040305030504050504050305020501050005000400030103010402040203030303020202020101010102000200010000ffff', 'both', 'pure', 'pattern', 'easy', 0.907, 4, 2, 22, 1);
INSERT INTO public.pack_puzzles VALUES (2, 3, '0066f8065ff8c15e8217c003', 'slitherlink', 5, 5, '\xffffffff01000300ffff0100ffffffff0100ffffffff0100ffff0200ffff02000000ffff00000300ffffffff0300ffffffff', '\x0000010001010201020202030303030203010300040004010501050204020403050305040404040503050304020402050105010400040003000200010000ffff', 'both', 'pure', 'pattern', 'easy', 1.616, 4, 2, 22, 2);
INSERT INTO public.pack_puzzles VALUES (3, 0, '83f5069644ec6efab57c1f9b', 'numberlink', 5, 5, '\xffffffffffff01000200ffff0300ffff0400ffff010005000300ffffffffffffffff0400ffffffff05000200ffffffffffff', '\x030002000100000000010002ffff04000401040204030404030402040104ffff010102010202ffff0301030203030203ffff0102010300030004ffff', 'both', 'pure', 'chain', 'easy', 0.062, 4, 2, 21, 8);
INSERT INTO public.pack_puzzles VALUES (3, 2, '8fb3d7378e57181d62f6671f', 'numberlink', 5, 5, '\x0100ffffffffffffffffffffffffffff02000100ffffffff030004000500ffffffff0400ffffffff0200ffff03000500ffff', '\x000001000200030004000401ffff0301020101010001000200030004ffff02020102010301040204ffff030203030203ffff0402040304040304ffff', 'both', 'pure', 'chain', 'easy', 0.275, 4, 2, 21, 11);
INSERT INTO public.pack_puzzles VALUES (3, 3, '565ccb30b6b9bf7af461cea3', 'numberlink', 5, 5, '\xffffffffffffffffffff01000200ffffffffffff0300ffff0300ffff0100ffffffff0400ffffffff04000500ffff05000200', '\x00010000010002000300040004010402ffff0101020103010302030304030404ffff000201020202ffff0203010300030004ffff010402040304ffff', 'both', 'pure', 'chain', 'easy', 0.297, 4, 2, 21, 2);
INSERT INTO public.pack_puzzles VALUES (3, 4, 'aa5dfca930e142b5d9c83d99', 'numberlink', 5, 5, '\x0100ffffffffffff02000300ffff03000100ffff0200ffff0400ffffffffffff0400ffffffff0500ffffffffffff0500ffff', '\x00000100020003000301ffff04000401040203020303020302040104000400030002ffff000101010201ffff020201020103ffff040304040304ffff', 'both', 'pure', 'chain', 'easy', 0.757, 4, 2, 21, 6);
INSERT INTO public.pack_puzzles VALUES (3, 5, 'cc5a57a82fafc96b24523887', 'slitherlink', 5, 5, '\x0300ffffffff0300ffff0300ffff0000ffffffff0200ffffffffffffffffffffffffffff0300ffff03000100ffffffff0300', '\x0000010002000300030104010400050005010502050305040505040504040403030303040204020301030104010500050004000300020102010100010000ffff', 'both', 'pure', 'pattern', 'easy', 0.759, 4, 2, 22, 3);
INSERT INTO public.pack_puzzles VALUES (3, 6, 'cd18d6e10d0cd83cb1bcc6ed', 'numberlink', 5, 5, '\xffffffffffffffff010001000200ffffffff03000400ffffffff04000500ffff02000300ffffffffffffffffffffffff0500', '\x040003000200010000000001ffff010101020103ffff04010301020102020203ffff00020003000401040204030403030302ffff040204030404ffff', 'both', 'pure', 'chain', 'easy', 0.766, 4, 2, 21, 5);
INSERT INTO public.pack_puzzles VALUES (3, 7, 'f4b439723fdc32cf6e3db693', 'numberlink', 5, 5, '\xffffffffffffffff0100ffffffffffffffff0200ffffffff0300ffff0300ffffffff0400ffffffff0100ffffffff02000400', '\x040003000200010000000001000200030004ffff040103010201010101020103010402040304ffff020203020402ffff0203030304030404ffff', 'both', 'pure', 'chain', 'easy', 0.901, 4, 2, 21, 12);
INSERT INTO public.pack_puzzles VALUES (3, 8, 'fef687355dfe16501da40b6a', 'numberlink', 5, 5, '\x0100ffffffffffff02000300ffffffff01000400ffffffff0200ffffffffffffffffffffffffffffffffffffffff03000400', '\x000001000101010201030203030303020301ffff04000300020002010202ffff0001000200030004010402040304ffff0401040204030404ffff', 'both', 'pure', 'chain', 'easy', 0.941, 4, 2, 21, 3);
INSERT INTO public.pack_puzzles VALUES (3, 9, '0f926ea14251d781db5e4b4b', 'numberlink', 5, 5, '\xffffffffffffffffffffffffffffffffffffffff010002000300ffff0100ffff0400ffff0200050004000300ffff0500ffff', '\x000200010000010002000300040004010402ffff010201010201030103020303ffff0202020302040104ffff010300030004ffff040304040304ffff', 'both', 'pure', 'chain', 'easy', 1.306, 4, 2, 21, 0);
INSERT INTO public.pack_puzzles VALUES (3, 10, 'a356641be91b6783a9cd77ee', 'numberlink', 5, 5, '\xffff0100ffffffffffff0100020003000400ffff0500ffff0200ffffffffffff0300ffff0400ffffffff0500ffffffffffff', '\x010000000001ffff010101020202ffff020102000300040004010402040304040304020402030103ffff030103020303ffff0002000300040104ffff', 'both', 'pure', 'chain', 'medium', 1.876, 4, 2, 21, 4);
INSERT INTO public.pack_puzzles VALUES (3, 11, '652f9259c5ab886b76e3acad', 'numberlink', 5, 5, '\xffffffff01000200ffffffffffffffff03000200ffffffff0400ffffffffffffffffffff0300ffffffffffffffff01000400', '\x0200010000000001000200030004010402040304ffff030004000401ffff0301020101010102010302030303ffff02020302040204030404ffff', 'both', 'pure', 'chain', 'medium', 2.091, 4, 2, 21, 1);
INSERT INTO public.pack_puzzles VALUES (3, 12, 'b852f8bc7010f921890c3682', 'numberlink', 5, 5, '\x0100ffffffffffff01000200ffffffffffffffff0300ffff03000400ffff0400ffffffffffffffff0200ffffffffffffffff', '\x00000100020003000400ffff000101010201030104010402040304040304020401040004ffff000201020202ffff03020303020301030003ffff', 'both', 'pure', 'chain', 'medium', 2.092, 4, 2, 21, 9);
INSERT INTO public.pack_puzzles VALUES (3, 13, 'cd1d13cfcc38c5e72bccf1e9', 'numberlink', 5, 5, '\x0100ffffffffffffffffffffffffffff0200ffffffffffffffffffffffffffffffff0200030004000100ffff03000400ffff', '\x00000001000200030004ffff0301020102020203ffff0303030204020401040003000200010001010102010301040204ffff040304040304ffff', 'both', 'pure', 'chain', 'hard', 2.6, 4, 2, 21, 10);
INSERT INTO public.pack_puzzles VALUES (3, 14, '0541b52c66565ce5108e2733', 'slitherlink', 5, 5, '\xffff0100ffffffff0200020002000300ffffffffffffffffffffffff0300ffffffff0300ffffffff02000100ffffffff0300', '\x00000100020003000400050005010502050304030402040103010201020203020303020302040304040405040505040503050205010500050004000301030102010100010000ffff', 'both', 'pure', 'corner', 'medium', 2.621, 4, 2, 22, 0);
INSERT INTO public.pack_puzzles VALUES (3, 15, '948c02c1a4dc75b6a8128c3f', 'numberlink', 5, 5, '\x0100ffffffffffff0200ffff0300ffffffff0100ffff0400ffffffffffffffffffffffff0200ffff03000400ffffffffffff', '\x000001000200020102020203020403040404040304020401ffff04000300030103020303ffff01010001000200030004ffff010201030104ffff', 'both', 'pure', 'probe', 'hard', 3.135, 4, 2, 21, 13);
INSERT INTO public.pack_puzzles VALUES (4, 0, '98dfd0aa823eaf564f4ba7a3', 'slitherlink', 5, 5, '\xffffffff0300ffff03000200ffff0000ffffffffffff0300ffffffffffffffffffff00000200ffffffff0300ffff03000300', '\x0000010001010201020003000301040104000500050105020402030203030403050305040505040504040304030502050204010401050005000400030103020302020102000200010000ffff', 'both', 'pure', 'pattern', 'easy', 0.762, 4, 2, 22, 4);
INSERT INTO public.pack_puzzles VALUES (4, 1, 'eda67026ab607a642687a3b1', 'slitherlink', 5, 5, '\xffffffff0300ffffffff020001000000ffff02000300ffff0200ffffffffffffffffffffffffffffffff0300ffffffff0200', '\x000001000101020102000300030104010501050205030504050504050305030404040403040203020303020302040205010501040004000301030102000200010000ffff', 'both', 'pure', 'corner', 'medium', 2.322, 4, 2, 22, 6);
INSERT INTO public.pack_puzzles VALUES (4, 2, 'e3ac571c50936dc4506e2af7', 'slitherlink', 5, 5, '\xffffffff0300ffff03000300ffffffffffff03000300ffffffff0200ffff0300ffffffffffffffff0300ffff0300ffff0300', '\x0000010002000201030103000400050005010401040205020503050405050405040404030303030202020203020403040305020501050005000401040103000300020102010100010000ffff', 'both', 'pure', 'pattern', 'easy', 1.382, 4, 2, 22, 5);
INSERT INTO public.pack_puzzles VALUES (4, 3, '3ad5440a112911685801915f', 'slitherlink', 5, 5, '\xffffffff02000200ffff03000200ffffffffffff0300ffffffff0300ffffffffffff0000ffffffffffff020002000300ffff', '\x000001000200030004000500050104010301020102020302030304030402050205030504050504050404030403050205010501040103000300020102010100010000ffff', 'both', 'pure', 'colour', 'medium', 3.97, 4, 2, 22, 10);
INSERT INTO public.pack_puzzles VALUES (4, 4, 'aa55058676b12a6d39782d4e', 'slitherlink', 5, 5, '\xffffffffffffffffffffffffffffffffffff0200ffff0200ffff0200ffff0200ffffffffffffffff01000300020000000100', '\x0000010002000300040004010501050205030504040404030402030203010201010101020202020303030304020402050105010401030003000200010000ffff', 'both', 'pure', 'loop', 'easy', 0.235, 4, 2, 22, 7);
INSERT INTO public.pack_puzzles VALUES (5, 0, '2bd1425e4567be909c7395d1', 'slitherlink', 5, 5, '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', '\x000001000101020102020203030304030402030203010401040005000501050205030504050504050305020502040104010500050004000301030102000200010000ffff', 'both', 'pure', 'loop', 'easy', 0.243, 4, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (5, 1, 'ba2fde48dc4174fbfc57892e', 'numberlink', 5, 5, '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', '\x020001000000000100020003000401040204ffff0400030003010302ffff010102010202ffff04010402040304040304ffff0102010302030303ffff', 'fill', 'pure', 'chain', 'easy', 0.742, 4, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (5, 2, '0fafa557ee46e3258b5c13e2', 'numberlink', 5, 5, '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', '\x000000010101020103010401ffff0100020003000400ffff0402030202020102000200030004010402040304ffff01030203030304030404ffff', 'free', 'classic', 'chain', 'easy', 1.542, 4, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (3, 1, 'e9e2f55d9681d7f119ed8b28', 'numberlink', 3, 2, '\x0100ffff01000200ffff0200', '\x000001000200ffff000101010201ffff', 'both', 'pure', 'chain', 'easy', 0.064, 4, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (10, 0, '235856c7db9bce73c49164a7', 'slitherlink', 6, 6, '\x030002000300ffff01000300ffffffff0100ffff0200ffffffffffff0300ffff0100020002000000ffff0200ffffffffffff0200ffff0200ffffffff03000100ffff030002000300', '\x0000010001010102020202030303030204020401030102010200030004000500060006010501050206020603060406050606050605050504050304030404030402040205030504050406030602060106000600050105010400040003000200010000ffff', 'both', 'pure', 'corner', 'medium', 3.022, 4, 2, 32176827033, 5);
INSERT INTO public.pack_puzzles VALUES (10, 1, '82ac0204d86ec55ee367ba55', 'slitherlink', 7, 7, '\x0300ffff0200ffffffffffffffff0200ffff030002000300ffff020002000200ffff00000200030002000200ffff020001000000ffff01000200020002000200ffff000001000300ffff010003000100ffff0100ffffffffffffffff0100ffff0200', '\x000001000200030004000500050104010402050205030603060206010600070007010702070307040705070607070607050704070307030604060405030503040303020301030104020402050206020701070007000601060105000500040003000201020202030203010201010100010000ffff', 'both', 'pure', 'corner', 'medium', 3.975, 4, 2, 804524405565, 1);
INSERT INTO public.pack_puzzles VALUES (11, 0, '889fe8000f83ced8b9b48d3f', 'numberlink', 6, 5, '\x010002000300ffff03000400ffffffffffffffff0200ffffffff04000500ffff0500ffffffffffffffffffffffffffffffffffffffffffffffff0100', '\x0000000100020003000401040204030404040504ffff01000101020103010401ffff020003000400ffff050005010502050304030303020301030102ffff020203020402ffff', 'both', 'classic', 'chain', 'easy', 0.321, 4, 2, 884374068219, 1);
INSERT INTO public.pack_puzzles VALUES (11, 1, '135adcc6d4cd2cf72b4100c1', 'numberlink', 6, 5, '\xffffffffffff0100ffff0200ffff0300ffff0400ffffffffffffffff0100ffffffffffffffffffffffff03000200ffffffffffffffffffffffff0400', '\x030004000401040203020202ffff05000501050205030403ffff01010102010302030303ffff03010201020001000000000100020003000401040204030404040504ffff', 'both', 'classic', 'probe', 'hard', 3.308, 4, 2, 884374068219, 0);
INSERT INTO public.pack_puzzles VALUES (14, 0, '76bfb3e879f8c8082ce44322', 'numberlink', 7, 7, '\x01000200ffffffff0100ffffffffffffffff0300ffffffffffffffff0200ffffffffffffffffffff0400ffffffff0500ffff0600ffffffffffff0500ffffffff0700ffffffff0700ffffffffffffffffffff06000300ffffffffffffffffffff0400feff00000003060300040604ffff0103020304030503ffff0304ffff0000060003000306ffff', '\x0000060005000400ffff0100010100010002ffff0201020003000306020601060006ffff0602060105010401030103020303030403050405040605060606ffff02030202010201030104ffff0403040205020503050405050605ffff040403040204020501050005ffff', 'both', 'pure', 'chain', 'easy', 1.983, 4, 2, 13664585049, 1);
INSERT INTO public.pack_puzzles VALUES (14, 1, 'f59d637565a016fc99bd7570', 'numberlink', 7, 7, '\xffffffffffffffffffff0100ffffffffffffffffffffffffffff02000300ffffffffffff0400ffff0400ffff0500ffffffffffff0500ffffffffffffffffffffffffffff06000300ffffffffffffffffffffffff020006000100fffffffffffffffffeff000000030603ffff0103020304030503ffff0303ffff0000000606000606ffff', '\x0500060006060506040603060206ffff060105010401040003000200010000000006ffff000200010101020103010302030303040204010400040005ffff040205020602ffff010301020202020303030403040405040503ffff06040605050504050305020501050106ffff', 'both', 'pure', 'chain', 'easy', 2.001, 4, 2, 13664585049, 0);
INSERT INTO public.pack_puzzles VALUES (15, 0, '8d7c3e9081a6328c06a1316c', 'numberlink', 5, 5, '\xffffffffffffffffffffffff0100ffff02000300ffffffffffffffff0200ffff0300ffffffff0100fffffffffffffffffffffeff00000000010000010404ffffffffffffffff', '\x0101010200020003000401040204030403030403ffff030103020402ffff04010400030002000201020202030103ffff', 'both', 'pure', 'chain', 'medium', 1.799, 4, 2, 9, 1);
INSERT INTO public.pack_puzzles VALUES (15, 1, '3f79dece8f3cd97b6aabe3b7', 'numberlink', 5, 5, '\xffffffffffffffff0100ffffffffffffffff02000300ffff0200ffff0100ffffffffffffffffffffffffffffffff0300fffffeff00000000010000010404ffffffffffffffff', '\x04000300020002010101010201030203030304030402ffff0401030103020202ffff000200030004010402040304ffff', 'both', 'pure', 'chain', 'medium', 2.412, 4, 2, 9, 0);
INSERT INTO public.packs VALUES (1, 'own', '{}', '[{"count": 3, "kind": "slitherlink", "width": 5, "height": 5, "style": "pure", "rule": "both"}]', 8, 1798720306.261536, '{}');
INSERT INTO public.packs VALUES (2, 'book', '{"title": "Lines & Loops", "subtitle": "F\u00fcr Anf\u00e4nger", "author": "Gridmill", "copyright": "First line.\nSecond line.", "isbn": "978-0-306-40615-7", "trim": "6x9", "per_page": 2, "hints": true}', '[{"title": "=Paths, \"quoted\"", "count": 2, "kind": "numberlink", "width": 7, "height": 6, "style": "classic", "rule": "fill"}, {"count": 2, "kind": "slitherlink", "width": 5, "height": 5, "difficulty": "easy", "title": ""}]', NULL, 1798720312.590394, '{}');
INSERT INTO public.packs VALUES (3, 'mixed', '{"title": "Mixed", "large_print": true}', '[{"count": 16, "width": 5, "height": 5, "title": ""}]', NULL, 1798720313.509653, '{"de": {"title": "Gemischt", "volume": 2, "language": "de", "trim": "8x10", "large_print": true, "section_titles": [""]}}');
INSERT INTO public.packs VALUES (4, 'daily', '{"title": "Daily"}', '[{"count": 5, "kind": "slitherlink", "width": 5, "height": 5, "start": "2030-01-30", "week": ["easy", "easy", "easy", "medium", "easy", "medium", "easy"], "title": ""}]', NULL, 1798720315.291637, '{}');
INSERT INTO public.packs VALUES (5, 'sent-in', '{}', '[{"count": 3, "submitted": true}]', NULL, 1798720316.220223, '{}');
INSERT INTO public.packs VALUES (10, 'curve', '{}', '[{"count": 2, "kind": "slitherlink", "score": [3.0, 4.0], "symmetric": true, "size": ["6x6", "7x7"]}]', NULL, 1798720319.403458, '{}');
INSERT INTO public.packs VALUES (11, 'nightly', '{}', '[{"count": 2, "kind": "numberlink", "width": 6, "height": 5, "style": "classic"}]', NULL, 1798720320.277362, '{}');
INSERT INTO public.packs VALUES (14, 'shaped', '{}', '[{"count": 2, "width": 7, "height": 7, "holes": [2, 4], "walls": [2, 2], "bridges": [1, 1], "warps": [2, 2], "kind": "numberlink"}]', NULL, 1798720323.467342, '{}');
INSERT INTO public.packs VALUES (15, 'notched', '{}', '[{"count": 2, "kind": "numberlink", "width": 5, "height": 5, "difficulty": "medium", "style": "pure", "rule": "both", "shape": {"holes": [[0, 0], [0, 1], [1, 0], [4, 4]]}}]', 22, 1798720326.508639, '{}');
INSERT INTO public.period_totals VALUES (3600, 1798718400, 14, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.004623479, 0.0008146469999999947);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0.016204576999999998, 0.0032277819999999985);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0.016204576999999998, 0.0032277819999999985);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 4, 23, 0, 1, 0, 0, 0, 0, 0, 0, 23, 0, 0.018784079999999988, 0.0010227579999999986);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 4, 23, 0, 1, 0, 0, 0, 0, 0, 0, 23, 0, 0.018784079999999988, 0.0010227579999999986);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 2, 4, 0, 12, 0, 0, 0, 0, 0, 0, 4, 0, 0.011963494000000019, 0.0012239840000000043);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 2, 4, 0, 12, 0, 0, 0, 0, 0, 0, 4, 0, 0.011963494000000019, 0.0012239840000000043);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 15, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.005699759999999998, 0.0005175310000000016);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 15, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.005699759999999998, 0.0005175310000000016);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 10, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.0006115769999999951, 0);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 10, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.0006115769999999951, 0);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 3, 16, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0.02283233300000004, 0.0016580399999999995);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 3, 16, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0.02283233300000004, 0.0016580399999999995);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 11, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.0007190789999999975, 0);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 11, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.0007190789999999975, 0);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 5, 3, 0, 0, 0, 0, 0, 8, 0, 0, 11, 8, 0.009966039000000003, 0.0004058820000000102);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 5, 3, 0, 0, 0, 0, 0, 8, 0, 0, 11, 8, 0.009966039000000003, 0.0004058820000000102);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 12, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.0008323110000000022, 0);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 12, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.0008323110000000022, 0);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 8, 1, 1, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.011912549000000001, 0.003822566999999999);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 8, 1, 1, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.011912549000000001, 0.003822566999999999);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 6, 3, 0, 0, 0, 0, 0, 2, 0, 0, 5, 2, 0.0044768330000000064, 0.00033051900000000134);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 6, 3, 0, 0, 0, 0, 0, 2, 0, 0, 5, 2, 0.0044768330000000064, 0.00033051900000000134);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 7, 16, 0, 0, 0, 0, 0, 0, 0, 14, 16, 0, 0.012553927999999995, 0.0007542850000000004);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 7, 16, 0, 0, 0, 0, 0, 0, 0, 14, 16, 0, 0.012553927999999995, 0.0007542850000000004);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 9, 2, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.005726216999999999, 0);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 9, 2, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.005726216999999999, 0);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 18, 2, 0, 8, 0, 0, 0, 0, 0, 0, 2, 0, 0.013639537999999996, 0.000359023);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 13, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.015699868999999998, 0.0007288869999999975);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 13, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.015699868999999998, 0.0007288869999999975);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 14, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.004623479, 0.0008146469999999947);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 20, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.020929444000000012, 0.005446903000000003);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 17, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.0024391039999999975, 0.0005485790000000004);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 17, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.0024391039999999975, 0.0005485790000000004);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 16, 1, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0.002907740000000006, 0.0004380610000000035);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 16, 1, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0.002907740000000006, 0.0004380610000000035);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 19, 3, 0, 37, 0, 0, 0, 0, 0, 0, 3, 0, 0.026613121000000003, 0);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 19, 3, 0, 37, 0, 0, 0, 0, 0, 0, 3, 0, 0.026613121000000003, 0);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 18, 2, 0, 8, 0, 0, 0, 0, 0, 0, 2, 0, 0.013639537999999996, 0.000359023);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 20, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.020929444000000012, 0.005446903000000003);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 22, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.008179019999999999, 0.00037557499999999605);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 21, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.009548353999999995, 0.0006880909999999948);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 21, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.009548353999999995, 0.0006880909999999948);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 22, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.008179019999999999, 0.00037557499999999605);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 23, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.0044055699999999975, 0.0004087460000000015);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 23, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.0044055699999999975, 0.0004087460000000015);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 24, 9, 1206, 0, 8, 0, 0, 0, 0, 0, 1215, 0, 0.1316768030000003, 0.05324491599999982);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 24, 9, 1206, 0, 8, 0, 0, 0, 0, 0, 1215, 0, 0.1316768030000003, 0.05324491599999982);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 25, 2, 0, 0, 0, 0, 0, 3, 0, 0, 5, 3, 0.010474686999999986, 0.0005300629999999903);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 25, 2, 0, 0, 0, 0, 0, 3, 0, 0, 5, 3, 0.010474686999999986, 0.0005300629999999903);
INSERT INTO public.period_totals VALUES (86400, 1798675200, 26, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.011052072000000007, 0.0004273610000000011);
INSERT INTO public.period_totals VALUES (3600, 1798718400, 26, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.011052072000000007, 0.0004273610000000011);
INSERT INTO public.plans VALUES ('nightly', '30 2 * * *', 'Europe/Berlin', 3600, '[{"options": {"style": "classic", "rule": "both", "kind": "numberlink", "width": 6, "height": 5, "difficulty": null, "cap": 300000, "pairs": [4, 6], "min_length": 3}, "keep": 3}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "easy", "cap": 300000, "symmetric": true, "min_clues": 0.0}, "keep": 3}]', 1798720308.984224, 1483360308.995224, 1798720310.048129, 0);
INSERT INTO public.plans VALUES ('interrupted', NULL, 'UTC', NULL, '[{"options": {"style": "pure", "rule": "fill", "kind": "numberlink", "width": 7, "height": 6, "difficulty": null, "cap": 300000, "pairs": null, "min_length": 4}, "keep": 6}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "medium", "cap": 300000, "symmetric": false, "min_clues": 0.4}, "keep": 6}]', 1798720344.871462, 1483360344.881321, NULL, 0);
INSERT INTO public.puzzles VALUES (3, 'd7b0224ff3aa9cd49b411eab', 1, 1, '\x0100ffffffff0200ffffffffffffffff03000100ffffffffffffffffffff04000500ffff0600ffffffff0300ffffffff0700ffffffffffffffffffffffff0500ffffffffffff04000600ffffffffffff07000200', '\x0000010002000201ffff030004000500060006010602060306040605ffff0101000100020003ffff01020103010400040005ffff0202020302040304ffff0402040304040405030502050105ffff030303020301040105010502050305040505ffff', 'chain', 0.755, 4, 2, 1, 2, false);
INSERT INTO public.puzzles VALUES (4, '16394948e43052547669a1f8', 1, 1, '\xffffffff01000200ffffffffffffffffffff0300ffffffff0400ffffffffffff050004000600ffffffffffff0300ffffffff0500ffffffff0100ffff07000600ffffffffffff0700ffff0200ffffffffffffffff', '\x0200010000000001000200030004ffff0300040005000600060106020603060406050505040503050205ffff0201010101020103ffff0501040103010302ffff0202020303030403ffff040205020503050404040304ffff0204010401050005ffff', 'chain', 1.56, 4, 2, 1, 3, false);
INSERT INTO public.puzzles VALUES (5, '6c15d7e513b9c853ca5598fa', 3, 1, '\x0100ffffffffffffffffffffffffffffffffffffffffffffffff0200ffffffffffffffff0300040005000100ffffffffffff0600ffffffff0200ffffffffffffffff050006000400ffffffff0300ffffffffffff', '\x0000000100020003ffff060106000500040003000200010001010102010301040004ffff04020302030303040305ffff05020501040103010201020202030204020501050005ffff0602060305030504ffff040304040405050506050604ffff', 'chain', 1.197, 4, 2, 1, 4, false);
INSERT INTO public.puzzles VALUES (7, 'fb9386ef71c74a756ab2124a', 4, 2, '\x0300ffffffff0200ffff0100ffff02000100ffffffff00000300ffff02000300ffff00000200ffffffff02000200ffff0300ffff0100ffffffff0300', '\x00000100010102010301030004000500050104010402030203030403040405040604060505050405030502050105000500040104020402030202010201030003000200010000ffff', 'corner', 2.731, 4, 2, 2, 7, false);
INSERT INTO public.puzzles VALUES (8, '4cf72be902b27dfcc0dfbf19', 4, 2, '\xffffffff02000100ffff0100ffffffffffffffff0200000002000200030001000100010002000200ffffffffffffffff0200ffff02000200ffffffff', '\x000001000200030004000500050104010402040304040504050306030604060505050405030503040303020302020302030102010101010201030104020402050105000500040003000200010000ffff', 'corner', 3.858, 4, 2, 2, 10, false);
INSERT INTO public.puzzles VALUES (9, 'b98454af27d2068bc78f1b77', 4, 2, '\x0200ffffffff0200ffffffff0200ffff0200ffff020002000100ffff03000300ffff030002000300ffff0200ffff0200ffffffff0200ffffffff0200', '\x01000200020103010300040005000600060105010401040204030303030202020203010301040204030404040504050305020602060306040605050504050305020501050005000400030002000101010100ffff', 'corner', 2.463, 4, 2, 2, 15, false);
INSERT INTO public.puzzles VALUES (13, '93191a58001d137330db9eea', 9, 6, '\xffffffffffff0100020003000400ffffffff05000200ffffffffffffffffffff01000300ffffffffffffffffffffffffffff0600ffffffffffffffff0500ffffffff04000600ffffffffffffffffffffffffffff', '\x0300020001000000000100020003000400050105020503050304030302030202ffff040004010301ffff05000501050204020302ffff060006010602060305030504ffff020101010102010301040204ffff040304040405050506050604ffff', 'chain', 3.268, 4, 2, 24, 0, false);
INSERT INTO public.puzzles VALUES (10, '0f926ea14251d781db5e4b4b', 7, 3, '\xffffffffffffffffffffffffffffffffffffffff010002000300ffff0100ffff0400ffff0200050004000300ffff0500ffff', '\x000200010000010002000300040004010402ffff010201010201030103020303ffff0202020302040104ffff010300030004ffff040304040304ffff', 'chain', 1.306, 4, 2, 21, 0, true);
INSERT INTO public.puzzles VALUES (11, '652f9259c5ab886b76e3acad', 8, 3, '\xffffffff01000200ffffffffffffffff03000200ffffffff0400ffffffffffffffffffff0300ffffffffffffffff01000400', '\x0200010000000001000200030004010402040304ffff030004000401ffff0301020101010102010302030303ffff02020302040204030404ffff', 'chain', 2.091, 4, 2, 21, 1, true);
INSERT INTO public.puzzles VALUES (12, '0541b52c66565ce5108e2733', 10, 4, '\xffff0100ffffffff0200020002000300ffffffffffffffffffffffff0300ffffffff0300ffffffff02000100ffffffff0300', '\x00000100020003000400050005010502050304030402040103010201020203020303020302040304040405040505040503050205010500050004000301030102010100010000ffff', 'corner', 2.621, 4, 2, 22, 0, true);
INSERT INTO public.puzzles VALUES (14, '565ccb30b6b9bf7af461cea3', 7, 3, '\xffffffffffffffffffff01000200ffffffffffff0300ffff0300ffff0100ffffffff0400ffffffff04000500ffff05000200', '\x00010000010002000300040004010402ffff0101020103010302030304030404ffff000201020202ffff0203010300030004ffff010402040304ffff', 'chain', 0.297, 4, 2, 21, 2, true);
INSERT INTO public.puzzles VALUES (29, '98dfd0aa823eaf564f4ba7a3', 15, 4, '\xffffffff0300ffff03000200ffff0000ffffffffffff0300ffffffffffffffffffff00000200ffffffff0300ffff03000300', '\x0000010001010201020003000301040104000500050105020402030203030403050305040505040504040304030502050204010401050005000400030103020302020102000200010000ffff', 'pattern', 0.762, 4, 2, 22, 4, true);
INSERT INTO public.puzzles VALUES (30, 'e3ac571c50936dc4506e2af7', 15, 4, '\xffffffff0300ffff03000300ffffffffffff03000300ffffffff0200ffff0300ffffffffffffffff0300ffff0300ffff0300', '\x0000010002000201030103000400050005010401040205020503050405050405040404030303030202020203020403040305020501050005000401040103000300020102010100010000ffff', 'pattern', 1.382, 4, 2, 22, 5, true);
INSERT INTO public.puzzles VALUES (32, 'aa55058676b12a6d39782d4e', 18, 4, '\xffffffffffffffffffffffffffffffffffff0200ffff0200ffff0200ffff0200ffffffffffffffff01000300020000000100', '\x0000010002000300040004010501050205030504040404030402030203010201010101020202020303030304020402050105010401030003000200010000ffff', 'loop', 0.235, 4, 2, 22, 7, true);
INSERT INTO public.puzzles VALUES (31, 'eda67026ab607a642687a3b1', 19, 4, '\xffffffff0300ffffffff020001000000ffff02000300ffff0200ffffffffffffffffffffffffffffffff0300ffffffff0200', '\x000001000101020102000300030104010501050205030504050504050305030404040403040203020303020302040205010501040004000301030102000200010000ffff', 'corner', 2.322, 4, 2, 22, 6, true);
INSERT INTO public.puzzles VALUES (6, 'e57243b414043c39c4da51e6', 5, 2, '\xffffffff0200ffff0300ffff02000200ffffffff0200010003000200010002000300020002000300ffffffff02000200ffff0200ffff0200ffffffff', '\x0000010002000300040004010501050006000601060206030604060505050405040405040503050204020403030303040305020501050005000401040204020301030003000201020202030203010201010100010000ffff', 'corner', 3.23, 4, 2, 2, 5, false);
INSERT INTO public.puzzles VALUES (33, '60263f545aa53e8928007e8a', 18, 4, '\x0200ffffffffffffffffffffffffffff02000100ffff00000100ffffffff0300020001000200ffffffffffffffffffffffff', '\x00000100020003000301040104000500050105020503050405050405030502050105000500040003010301040204030404040403040203020202020101010102000200010000ffff', 'pattern', 1.073, 4, 2, 22, 8, false);
INSERT INTO public.puzzles VALUES (34, '7b7d9d9745bfdca9fdedcb0f', 20, 6, '\x01000200ffffffff030004000500ffffffffffffffffffffffffffffffffffffffff040003000100ffffffffffffffffffffffffffffffffffffffffffffffff0200ffffffffffffffffffffffffffffffff0500', '\x00000001000200030004000501050205030504050505050405030502ffff01000101010201030104020403040404ffff040003000200020102020203030304030402ffff05000501040103010302ffff060006010602060306040605ffff', 'chain', 2.779, 4, 2, 24, 1, false);
INSERT INTO public.puzzles VALUES (35, 'a53edf2661713555c11a069a', 21, 5, '\xffff0300ffffffffffff03000000ffff0000030003000100ffffffff03000300ffffffff010003000200ffffffffffff0200', '\x0100020002010301030004000401050105020402040305030504040404050305030403030203020402050105010400040003010301020002000101010100ffff', 'loop', 0.145, 4, 2, 23, 6, false);
INSERT INTO public.puzzles VALUES (36, '1c76f167aac8cc593eb8d93c', 18, 5, '\xffff01000100ffffffffffff020000000300ffffffff0300ffff02000100ffffffffffffffff0200ffffffffffffffffffff', '\x000001000101010202020203010301040204030403030302040204010301030004000500050105020503050404040405030502050105000500040003000200010000ffff', 'loop', 0.206, 4, 2, 23, 7, false);
INSERT INTO public.puzzles VALUES (37, 'daf4c5b5381fb6c0524f886e', 16, 5, '\xffffffff02000200ffff0200ffff0200ffffffff0300ffff0100ffffffff0100ffff0000ffffffffffff030003000300ffff', '\x00000100020003000301030204020401040005000501050205030504050504050404030403050205020401040105000500040003000201020103020302020201010100010000ffff', 'loop', 0.362, 4, 2, 23, 10, false);
INSERT INTO public.puzzles VALUES (39, '672ecb603487e60a2c0d769e', 22, 4, '\x0200ffffffffffff0300ffff0300ffffffffffffffffffff0200ffff03000300ffff0200ffff03000200ffffffff0200ffff', '\x00000100020003000301040104000500050105020402040305030504040404050305020501050005000400030103010402040304030303020202020101010102000200010000ffff', 'probe', 5.562, 4, 2, 22, 11, false);
INSERT INTO public.puzzles VALUES (40, '31ba5cccad06d2f2b9eef7fd', 19, 4, '\x0300ffff02000200ffffffffffffffff00000200ffffffff0300ffffffff0000ffffffff0300ffffffff0300ffffffffffff', '\x0000010001010201020003000400040105010502050305040505040503050205010501040204030404040403030303020202020301030102000200010000ffff', 'colour', 3.895, 4, 2, 22, 12, false);
INSERT INTO public.puzzles VALUES (41, '33ef7605f902bf2898281206', 17, 4, '\xffffffffffff0300ffff0100ffffffffffffffffffff0000ffffffffffff00000000ffff01000300ffffffff0300ffffffff', '\x000001000200030003010401040005000501050204020403050305040404040503050205020403040303030202020201010100010000ffff', 'pattern', 1.709, 4, 2, 22, 13, false);
INSERT INTO public.puzzles VALUES (42, 'a1c11a199250e98b7f399a2e', 16, 4, '\xffffffffffff0200ffff0100010002000000ffffffffffff02000300ffffffffffff0200ffff0000ffff0200ffffffff0100', '\x0000010002000201030103000400050005010502040204030303030202020102010302030204030404040405030502050105010400040003000200010000ffff', 'loop', 0.412, 4, 2, 22, 14, false);
INSERT INTO public.puzzles VALUES (43, '14ea92eba78585d2198d833c', 17, 4, '\xffff0200ffffffffffffffffffff0300ffff0300ffff03000000ffff01000200ffffffffffff0200ffffffffffffffffffff', '\x010002000300040004010501050204020302030102010202010201030203020403040303040304040504050504050305020501050104000400030002000101010100ffff', 'pattern', 1.171, 4, 2, 22, 15, false);
INSERT INTO public.puzzles VALUES (44, 'a3ac66975352354e89914a1c', 23, 4, '\xffff0200ffff0300ffffffffffff02000000ffff0300ffffffffffffffff0300ffff0200ffff02000300ffff0100ffff0300', '\x00000100020002010301030004000401050105020402040305030504050504050404030403030302020202030204020501050005000401040103000300020102010100010000ffff', 'colour', 2.905, 4, 2, 22, 16, false);
INSERT INTO public.puzzles VALUES (45, '88489642dd9080db844c2fcf', 21, 4, '\x0300ffff02000200ffff0300ffff03000200ffffffff0000ffff0100ffff0100010001000300ffffffffffffffff0300ffff', '\x000001000200020102020302030103000400050005010401040205020503040303030304040404050305020502040104010500050004000300020102010100010000ffff', 'pattern', 0.648, 4, 2, 22, 17, false);
INSERT INTO public.puzzles VALUES (46, '5dd50ebf8119e79ef0b2760e', 10, 4, '\xffff0300ffffffff0300ffffffff0300ffffffff0300ffffffffffff030003000100ffffffffffff0200ffff01000200ffff', '\x010002000201020203020301040104000500050105020402040305030504050504050404030403030203020402050105010400040003010301020002000101010100ffff', 'corner', 2.327, 4, 2, 22, 18, false);
INSERT INTO public.puzzles VALUES (47, '2650ba5e5d065384b2d33d0c', 24, 4, '\x0200ffffffffffff0200ffffffffffff0200ffff020002000200ffff02000200ffff01000200010003000200ffffffffffff', '\x0000010002000201010101020202030203030403040204010301030004000500050105020503050405050405040403040305020501050005000401040204020301030003000200010000ffff', 'colour', 4.145, 4, 2, 22, 19, false);
INSERT INTO public.puzzles VALUES (48, '6e80e01a2f678ef4c1c28071', 9, 6, '\x0100ffffffffffffffffffff0100ffffffffffffffffffffffffffff02000300ffffffffffff0400ffff05000600ffff04000300ffffffffffff02000600ffffffffffffffff0500ffffffffffffffffffffffff', '\x0000010002000300040005000600ffff000200010101020103010401050106010602060306040605050504050305020501050104ffff01020202030204020403ffff050205030504040403040303ffff000300040005ffff010302030204ffff', 'chain', 3.27, 4, 2, 24, 4, false);
INSERT INTO public.puzzles VALUES (49, '85caa5f8ed4ba8c3c2523f85', 18, 4, '\xffff010003000200ffffffff0200ffffffffffffffffffff0300ffffffff03000000ffffffffffffffffffff0100ffff0300', '\x000001000200030003010201020202030303030204020401040005000501050205030403040405040505040503050205010501040004000301030102010100010000ffff', 'pattern', 0.819, 4, 2, 22, 20, false);
INSERT INTO public.puzzles VALUES (50, 'b1b722a71ed0b404409d4c9b', 7, 7, '\xffffffffffffffff0100ffffffff0200ffff0300ffffffff0300ffff0400ffffffff05000400ffff01000200ffffffff0500', '\x040003000200010000000001000200030004ffff02010101010201030104ffff0401030103020202ffff040204030303ffff0203020403040404ffff', 'chain', 0.102, 4, 2, 21, 14, false);
INSERT INTO public.puzzles VALUES (51, '602523f396a509c4918a7099', 12, 7, '\xffffffffffffffffffffffff0100ffffffff0200ffffffff0200ffffffffffffffffffff0300010003000400ffffffff0400', '\x010102010301030204020403ffff0401040003000200010000000001000201020202ffff03030203010300030004ffff0104020403040404ffff', 'chain', 1.529, 4, 2, 21, 15, false);
INSERT INTO public.puzzles VALUES (52, '0290da7cf434538864abb87d', 18, 8, '\x02000300ffff0200ffffffff0300ffffffffffffffffffffffffffff0200ffffffffffffffffffff030001000300ffff0100', '\x00000100020002010101010202020302030103000400050005010401040205020503050404040403030302030204030403050205010500050004010401030003000200010000ffff', 'pattern', 0.894, 4, 2, 3, 0, true);
INSERT INTO public.puzzles VALUES (53, '332c341f47d2b9284daf9a71', 28, 8, '\xffff0200ffffffffffff0200ffff0200020002000100ffff0100ffff01000100ffff0100ffffffff0200ffffffff0300ffff', '\x0000010002000300030102010101010202020302040204010400050005010502050305040404040503050304020402050105000500040003000200010000ffff', 'probe', 6.069, 4, 2, 3, 1, true);
INSERT INTO public.puzzles VALUES (54, '909e6d8c128f52c7d91e71c6', 29, 8, '\xffff0200ffff0100ffffffffffff0200ffff0100ffff0300ffffffff02000200ffffffff0300ffff0300ffff0200ffffffff', '\x00000100020003000400050005010502050305040505040503050205020401040105000500040003010301020202020303030304040404030402030203010201010100010000ffff', 'colour', 4.479, 4, 2, 3, 2, true);
INSERT INTO public.puzzles VALUES (58, 'ae4fc8833d313783d5c1dbc3', 33, 9, '\xffffffffffffffff0300020001000000ffff010003000100000000000100ffffffff0000ffffffffffff030003000300ffff', '\x0000010001010201020003000301040104000500050105020503050405050405040403040305020502040104010500050004000301030102000200010000ffff', 'count', 0.153, 4, 2, NULL, NULL, false);
INSERT INTO public.puzzles VALUES (61, '286b5af8fbdd63bbf9b51252', 36, 10, '\x0100ffff02000300ffff0400ffffffffffff0400ffffffffffffffffffff0300ffffffffffffffffffffffffffffffff0100ffffffffffffffff0200', '\x00000001000200030004ffff0200010001010102010301040204030404040504ffff03000400040104020302ffff0500050105020503040303030203020202010301ffff', 'chain', 2.632, 4, 2, 884374068219, 2, false);
INSERT INTO public.puzzles VALUES (62, 'f3d00e963c4cced649c28184', 37, 11, '\x03000200020002000100ffffffffffff0100ffff0200ffff0300ffffffffffffffff0000ffff0000ffff0300ffffffffffff02000100020001000300', '\x00000100010102010301030004000500060006010501050204020302030303040404040305030504060406050505040503050205010501040004000301030102000200010000ffff', 'pattern', 0.868, 4, 2, 233795324775, 0, false);
INSERT INTO public.puzzles VALUES (63, '073b25b18c42608472c2d5c6', 38, 11, '\xffff01000100ffff0200ffff030001000200ffff020002000200ffff03000200ffff020002000000ffff020001000300ffff0300ffff02000200ffff', '\x000001000200030004000401030103020202020303030403040205020501050006000601060206030503050406040605050504050404030402040205010501040004000300020102010100010000ffff', 'loop', 0.434, 4, 2, 233795324775, 1, false);
INSERT INTO public.puzzles VALUES (64, '28f40f8d62daf7d5f95c272a', 37, 11, '\xffff0200ffff02000100ffffffff0100020000000100ffff0200ffffffffffffffff0300ffff0300000003000200ffffffff03000200ffff0100ffff', '\x00000100020002010301030004000500060006010501050206020603050305040604060505050405030503040404040303030302020202030103010402040205010500050004000300020102010100010000ffff', 'loop', 0.148, 4, 2, 233795324775, 2, false);
INSERT INTO public.puzzles VALUES (38, '3ad5440a112911685801915f', 10, 4, '\xffffffff02000200ffff03000200ffffffffffff0300ffffffff0300ffffffffffff0000ffffffffffff020002000300ffff', '\x000001000200030004000500050104010301020102020302030304030402050205030504050504050404030403050205010501040103000300020102010100010000ffff', 'colour', 3.97, 4, 2, 22, 10, true);
INSERT INTO public.puzzles VALUES (55, 'ba2fde48dc4174fbfc57892e', 30, 9, '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', '\x020001000000000100020003000401040204ffff0400030003010302ffff010102010202ffff04010402040304040304ffff0102010302030303ffff', 'chain', 0.742, 4, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (59, '135adcc6d4cd2cf72b4100c1', 34, 10, '\xffffffffffff0100ffff0200ffff0300ffff0400ffffffffffffffff0100ffffffffffffffffffffffff03000200ffffffffffffffffffffffff0400', '\x030004000401040203020202ffff05000501050205030403ffff01010102010302030303ffff03010201020001000000000100020003000401040204030404040504ffff', 'probe', 3.308, 4, 2, 884374068219, 0, true);
INSERT INTO public.puzzles VALUES (60, '889fe8000f83ced8b9b48d3f', 35, 10, '\x010002000300ffff03000400ffffffffffffffff0200ffffffff04000500ffff0500ffffffffffffffffffffffffffffffffffffffffffffffff0100', '\x0000000100020003000401040204030404040504ffff01000101020103010401ffff020003000400ffff050005010502050304030303020301030102ffff020203020402ffff', 'chain', 0.321, 4, 2, 884374068219, 1, true);
INSERT INTO public.puzzles VALUES (65, 'ffffe21b54a0beda847591cc', 40, 12, '\x0300ffff0300ffff0300ffffffffffff010002000200ffffffffffff0200ffff03000200ffffffff01000100ffff020003000100ffff0200ffffffffffffffff0200ffff02000300', '\x00000100010102010200030003010302030304030503050204020401040005000501060106020603060405040404040505050605060605060406030603050304020402050206010601050005000401040103020302020102000200010000ffff', 'corner', 3.155, 4, 2, 4, 0, false);
INSERT INTO public.puzzles VALUES (66, 'c8509bfac7f60edbe1b55064', 39, 12, '\xffffffffffffffffffffffff0200ffff02000000ffff0200ffffffff01000000ffff02000300ffffffffffffffff0200ffffffff020002000300ffff0300ffffffffffff01000300', '\x0000010001010102020202010301030004000500060006010501050205030603060406050606050605050504040404050305030602060106000600050105020502040304030302030103010400040003000200010000ffff', 'colour', 4.294, 4, 2, 4, 1, false);
INSERT INTO public.puzzles VALUES (26, 'e01b899802099f39e778019e', 17, 4, '\xffffffff0200ffffffffffff0300ffffffff0300ffff0000ffffffff03000300ffffffffffffffffffffffff01000100ffff', '\x000001000200030003010401050105020402040305030504050504050305020501050005000400030103010402040203030303020202020101010102000200010000ffff', 'pattern', 0.907, 4, 2, 22, 1, true);
INSERT INTO public.puzzles VALUES (27, '0066f8065ff8c15e8217c003', 16, 4, '\xffffffff01000300ffff0100ffffffff0100ffffffff0100ffff0200ffff02000000ffff00000300ffffffff0300ffffffff', '\x0000010001010201020202030303030203010300040004010501050204020403050305040404040503050304020402050105010400040003000200010000ffff', 'pattern', 1.616, 4, 2, 22, 2, true);
INSERT INTO public.puzzles VALUES (1, 'f8c05af23f710a7bc0fb80ce', 1, 1, '\xffffffffffffffff010002000300ffffffffffffffffffffffffffffffff0200ffff04000300ffffffff01000400ffff0500ffffffff060006000700ffffffff07000500ffffffffffffffffffffffffffffffff', '\x04000300020001000000000100020003ffff0500050104010301020101010102ffff06000601060205020402ffff0302020202030103ffff0303040305030504ffff0603060406050505040503050205010500050004ffff0104020403040404ffff', 'chain', 0.231, 4, 2, 1, 0, true);
INSERT INTO public.puzzles VALUES (2, 'a7ac13032252d39b7bbde27a', 2, 1, '\xffff01000200ffffffffffffffffffff0300ffffffffffff0300ffffffffffffffff01000400ffffffffffffffffffff05000600ffffffffffff0600ffffffffffff04000200ffffffffffffffffffffffff0500', '\x0100000000010002010202020302ffff020003000400050006000601060206030604ffff01010201030104010501ffff0402050205030504ffff030302030103000300040005010502050305040505050605ffff04030404030402040104ffff', 'probe', 2.999, 4, 2, 1, 1, true);
INSERT INTO public.puzzles VALUES (15, 'fef687355dfe16501da40b6a', 12, 3, '\x0100ffffffffffff02000300ffffffff01000400ffffffff0200ffffffffffffffffffffffffffffffffffffffff03000400', '\x000001000101010201030203030303020301ffff04000300020002010202ffff0001000200030004010402040304ffff0401040204030404ffff', 'chain', 0.941, 4, 2, 21, 3, true);
INSERT INTO public.puzzles VALUES (16, 'a356641be91b6783a9cd77ee', 14, 3, '\xffff0100ffffffffffff0100020003000400ffff0500ffff0200ffffffffffff0300ffff0400ffffffff0500ffffffffffff', '\x010000000001ffff010101020202ffff020102000300040004010402040304040304020402030103ffff030103020303ffff0002000300040104ffff', 'chain', 1.876, 4, 2, 21, 4, true);
INSERT INTO public.puzzles VALUES (17, 'cd18d6e10d0cd83cb1bcc6ed', 7, 3, '\xffffffffffffffff010001000200ffffffff03000400ffffffff04000500ffff02000300ffffffffffffffffffffffff0500', '\x040003000200010000000001ffff010101020103ffff04010301020102020203ffff00020003000401040204030403030302ffff040204030404ffff', 'chain', 0.766, 4, 2, 21, 5, true);
INSERT INTO public.puzzles VALUES (18, 'aa5dfca930e142b5d9c83d99', 7, 3, '\x0100ffffffffffff02000300ffff03000100ffff0200ffff0400ffffffffffff0400ffffffff0500ffffffffffff0500ffff', '\x00000100020003000301ffff04000401040203020303020302040104000400030002ffff000101010201ffff020201020103ffff040304040304ffff', 'chain', 0.757, 4, 2, 21, 6, true);
INSERT INTO public.puzzles VALUES (19, 'bafe66b143bfaa9eb3bd8c26', 7, 3, '\x0100ffffffffffff01000200ffffffffffff02000300ffff0300040005000400ffffffffffffffff0500ffffffffffffffff', '\x00000100020003000400ffff00010101020103010401ffff000201020202ffff03020303020301030003ffff0402040304040304020401040004ffff', 'chain', 0.068, 4, 2, 21, 7, true);
INSERT INTO public.puzzles VALUES (20, '83f5069644ec6efab57c1f9b', 7, 3, '\xffffffffffff01000200ffff0300ffff0400ffff010005000300ffffffffffffffff0400ffffffff05000200ffffffffffff', '\x030002000100000000010002ffff04000401040204030404030402040104ffff010102010202ffff0301030203030203ffff0102010300030004ffff', 'chain', 0.062, 4, 2, 21, 8, true);
INSERT INTO public.puzzles VALUES (21, 'b852f8bc7010f921890c3682', 8, 3, '\x0100ffffffffffff01000200ffffffffffffffff0300ffff03000400ffff0400ffffffffffffffff0200ffffffffffffffff', '\x00000100020003000400ffff000101010201030104010402040304040304020401040004ffff000201020202ffff03020303020301030003ffff', 'chain', 2.092, 4, 2, 21, 9, true);
INSERT INTO public.puzzles VALUES (22, 'cd1d13cfcc38c5e72bccf1e9', 13, 3, '\x0100ffffffffffffffffffffffffffff0200ffffffffffffffffffffffffffffffff0200030004000100ffff03000400ffff', '\x00000001000200030004ffff0301020102020203ffff0303030204020401040003000200010001010102010301040204ffff040304040304ffff', 'chain', 2.6, 4, 2, 21, 10, true);
INSERT INTO public.puzzles VALUES (23, '8fb3d7378e57181d62f6671f', 7, 3, '\x0100ffffffffffffffffffffffffffff02000100ffffffff030004000500ffffffff0400ffffffff0200ffff03000500ffff', '\x000001000200030004000401ffff0301020101010001000200030004ffff02020102010301040204ffff030203030203ffff0402040304040304ffff', 'chain', 0.275, 4, 2, 21, 11, true);
INSERT INTO public.puzzles VALUES (24, 'f4b439723fdc32cf6e3db693', 11, 3, '\xffffffffffffffff0100ffffffffffffffff0200ffffffff0300ffff0300ffffffff0400ffffffff0100ffffffff02000400', '\x040003000200010000000001000200030004ffff040103010201010101020103010402040304ffff020203020402ffff0203030304030404ffff', 'chain', 0.901, 4, 2, 21, 12, true);
INSERT INTO public.puzzles VALUES (25, '948c02c1a4dc75b6a8128c3f', 13, 3, '\x0100ffffffffffff0200ffff0300ffffffff0100ffff0400ffffffffffffffffffffffff0200ffff03000400ffffffffffff', '\x000001000200020102020203020403040404040304020401ffff04000300030103020303ffff01010001000200030004ffff010201030104ffff', 'probe', 3.135, 4, 2, 21, 13, true);
INSERT INTO public.puzzles VALUES (28, 'cc5a57a82fafc96b24523887', 18, 4, '\x0300ffffffff0300ffff0300ffff0000ffffffff0200ffffffffffffffffffffffffffff0300ffff03000100ffffffff0300', '\x0000010002000300030104010400050005010502050305040505040504040403030303040204020301030104010500050004000300020102010100010000ffff', 'pattern', 0.759, 4, 2, 22, 3, true);
INSERT INTO public.puzzles VALUES (56, '2bd1425e4567be909c7395d1', 31, 9, '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', '\x000001000101020102020203030304030402030203010401040005000501050205030504050504050305020502040104010500050004000301030102000200010000ffff', 'loop', 0.243, 4, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (57, '0fafa557ee46e3258b5c13e2', 32, 9, '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', '\x000000010101020103010401ffff0100020003000400ffff0402030202020102000200030004010402040304ffff01030203030304030404ffff', 'chain', 1.542, 4, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (67, 'e9e2f55d9681d7f119ed8b28', 41, 0, '\x0100ffff01000200ffff0200', '\x000001000200ffff000101010201ffff', 'chain', 0.064, 4, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (68, 'bff712ce163740779ccbd159', 42, 14, '\xffffffff01000200ffff020003000200000002000200ffffffff02000300ffffffff0200ffff03000200ffff01000100ffff01000200ffff02000300ffff0100ffffffff02000200ffffffff020002000200020002000300ffff03000200ffffffff', '\x0000010002000300040005000501040103010302020202030303040304020502050306030602060106000700070107020703070407050706060606070507050605050605060405040404040504060407030703060305020502040104010501060206020701070007000600050004000301030102000200010000ffff', 'corner', 3.711, 4, 2, 470128993846, 0, false);
INSERT INTO public.puzzles VALUES (69, '4e59b60d82ccde4185314205', 43, 13, '\xffff0200020003000200ffff03000200ffffffff0200ffffffffffffffff02000300ffffffff01000300ffffffffffffffff0300ffffffff03000200ffff0200010001000200ffff', '\x0000010002000201020203020402040305030502050104010301030004000500060006010602060306040504040404050505060506060506040603060206010600060005000401040105020502040304030302030103000300020102010100010000ffff', 'corner', 3.061, 4, 2, 47091398129, 2, false);
INSERT INTO public.puzzles VALUES (70, 'ac6bfb0eacbdda054c4f3fea', 44, 15, '\x0100ffff03000100ffffffffffff01000300ffffffff0100ffffffffffff01000200ffffffff03000200ffffffffffff0200ffffffff01000300ffffffffffff03000200ffff0200', '\x020003000400050006000601050104010402050205030603060406050606050604060405050505040404040303030304030503060206020501050005000400030002000101010102010301040204020302020302030102010200ffff', 'corner', 2.979, 4, 2, 646119938992, 1, false);
INSERT INTO public.puzzles VALUES (73, '0c057503d1394c7780b5e2f7', 47, 19, '\x0300ffff01000300ffff0300ffff0200ffffffff030002000200ffff03000200ffffffff0100ffff020002000200ffff0300ffff030003000300ffff0200ffffffff02000200ffff010002000100ffffffff0200ffff0300ffff02000200ffff0300', '\x0000010002000300040004010301030204020502050105000600060106020702070307040604060305030504050506050705070607070607060605060507040703070306020602070107010600060005000401040105020503050405040404030303030402040203010300030002010202020201010100010000ffff', 'corner', 4.015, 4, 2, 804524405565, 7, false);
INSERT INTO public.puzzles VALUES (74, 'bba83d5bee963077124146f3', 42, 19, '\xffff0200020003000200ffff02000200ffff0100ffffffff0200ffff0100ffffffffffff020001000200020000000200ffff030002000200030002000300ffffffffffff0200ffff0100ffffffff0200ffff02000300ffff0300030002000200ffff', '\x000001000200030004000401030102010101010202020203030303020402040305030504040403040204020503050405050505060606060506040603060206010501050006000700070107020703070407050706070706070507040704060306030702070206010601070007000600050105010400040003000200010000ffff', 'corner', 4, 4, 2, 804524405565, 21, false);
INSERT INTO public.puzzles VALUES (71, '235856c7db9bce73c49164a7', 45, 17, '\x030002000300ffff01000300ffffffff0100ffff0200ffffffffffff0300ffff0100020002000000ffff0200ffffffffffff0200ffff0200ffffffff03000100ffff030002000300', '\x0000010001010102020202030303030204020401030102010200030004000500060006010501050206020603060406050606050605050504050304030404030402040205030504050406030602060106000600050105010400040003000200010000ffff', 'corner', 3.022, 4, 2, 32176827033, 5, true);
INSERT INTO public.puzzles VALUES (72, '82ac0204d86ec55ee367ba55', 46, 19, '\x0300ffff0200ffffffffffffffff0200ffff030002000300ffff020002000200ffff00000200030002000200ffff020001000000ffff01000200020002000200ffff000001000300ffff010003000100ffff0100ffffffffffffffff0100ffff0200', '\x000001000200030004000500050104010402050205030603060206010600070007010702070307040705070607070607050704070307030604060405030503040303020301030104020402050206020701070007000601060105000500040003000201020202030203010201010100010000ffff', 'corner', 3.975, 4, 2, 804524405565, 1, true);
INSERT INTO public.puzzles VALUES (75, 'f59d637565a016fc99bd7570', 49, 20, '\xffffffffffffffffffff0100ffffffffffffffffffffffffffff02000300ffffffffffff0400ffff0400ffff0500ffffffffffff0500ffffffffffffffffffffffffffff06000300ffffffffffffffffffffffff020006000100fffffffffffffffffeff000000030603ffff0103020304030503ffff0303ffff0000000606000606ffff', '\x0500060006060506040603060206ffff060105010401040003000200010000000006ffff000200010101020103010302030303040204010400040005ffff040205020602ffff010301020202020303030403040405040503ffff06040605050504050305020501050106ffff', 'chain', 2.001, 4, 2, 13664585049, 0, true);
INSERT INTO public.puzzles VALUES (76, '76bfb3e879f8c8082ce44322', 50, 20, '\x01000200ffffffff0100ffffffffffffffff0300ffffffffffffffff0200ffffffffffffffffffff0400ffffffff0500ffff0600ffffffffffff0500ffffffff0700ffffffff0700ffffffffffffffffffff06000300ffffffffffffffffffff0400feff00000003060300040604ffff0103020304030503ffff0304ffff0000060003000306ffff', '\x0000060005000400ffff0100010100010002ffff0201020003000306020601060006ffff0602060105010401030103020303030403050405040605060606ffff02030202010201030104ffff0403040205020503050405050605ffff040403040204020501050005ffff', 'chain', 1.983, 4, 2, 13664585049, 1, true);
INSERT INTO public.puzzles VALUES (77, '193ee10f5adc063ac35dfe06', 51, 21, '\xffff0100ffffffff0200ffff02000300ffffffff0100ffff0400ffffffff0500ffff0500ffffffff0400ffffffffffff0300feff010001020302ffffffffffffffff', '\x0100000000010002ffff0400030002000101ffff020103010401040204030404ffff020203030304020401040004ffff000301030203ffff', 'chain', 0.618, 4, 2, 8, 0, false);
INSERT INTO public.puzzles VALUES (78, 'fc5af62c73f547998189c27b', 52, 21, '\xffffffffffff0100ffffffff0200ffffffffffffffffffffffffffff0100ffffffff0200ffff030003000400ffffffff0400feff010002010202ffffffffffffffff', '\x0300040004010402ffff0101010201030203ffff04030303030203010200010000000001000200030004ffff0104020403040404ffff', 'chain', 1.569, 4, 2, 8, 1, false);
INSERT INTO public.puzzles VALUES (79, '3f79dece8f3cd97b6aabe3b7', 54, 22, '\xffffffffffffffff0100ffffffffffffffff02000300ffff0200ffff0100ffffffffffffffffffffffffffffffff0300fffffeff00000000010000010404ffffffffffffffff', '\x04000300020002010101010201030203030304030402ffff0401030103020202ffff000200030004010402040304ffff', 'chain', 2.412, 4, 2, 9, 0, true);
INSERT INTO public.puzzles VALUES (80, '8d7c3e9081a6328c06a1316c', 53, 22, '\xffffffffffffffffffffffff0100ffff02000300ffffffffffffffff0200ffff0300ffffffff0100fffffffffffffffffffffeff00000000010000010404ffffffffffffffff', '\x0101010200020003000401040204030403030403ffff030103020402ffff04010400030002000201020202030103ffff', 'chain', 1.799, 4, 2, 9, 1, true);
INSERT INTO public.puzzles VALUES (81, 'ddb7458784925bc4243dfba4', 56, 23, '\x030001000100010003000200ffffffffffff02000200ffff0200ffff02000100ffffffffffff010003000200010002000300', '\x000001000101010201030203020202010301030203030403040204010400050005010502050305040505040504040304020401040105000500040003000200010000ffff', 'corner', 2.367, 4, 2, 10, 0, false);
INSERT INTO public.puzzles VALUES (82, '64545081781c5805870a78eb', 55, 23, '\x020001000200030003000100ffffffffffff02000100ffff0300ffff02000200ffffffffffff020002000200020003000300', '\x0000010002000300030104010400050005010502040203020202020303030403050305040505040504040304030502050105010400040003000200010000ffff', 'pattern', 1.463, 4, 2, 10, 1, false);
INSERT INTO public.puzzles VALUES (83, 'ab869fb10fa274f46bf2484e', 57, 24, '\x02000200ffffffff', '\x000001000200020102020102000200010000ffff', 'pattern', 1.033, 4, 2, 60, 0, false);
INSERT INTO public.puzzles VALUES (84, '733881fbee460ca975e42ec6', 57, 24, '\xffff0100ffff0100', '\x0000010001010102000200010000ffff', 'pattern', 0.955, 4, 2, 60, 1, false);
INSERT INTO public.puzzles VALUES (85, '160ad90d5948e71eb0763f75', 57, 24, '\x03000100ffffffff', '\x0000010001010102000200010000ffff', 'pattern', 0.898, 4, 2, 60, 6, false);
INSERT INTO public.puzzles VALUES (86, '4b68b75aac6f712db7825930', 58, 24, '\x0400ffffffffffff', '\x00000100010100010000ffff', 'count', 0.053, 4, 2, 60, 8, false);
INSERT INTO public.puzzles VALUES (87, '983dc78aa7a7ebfc30ea358b', 57, 24, '\x01000000ffffffff', '\x00010101010200020001ffff', 'count', 0.146, 4, 2, 60, 9, false);
INSERT INTO public.puzzles VALUES (88, '2f9341c0c2189a644e81aa27', 57, 24, '\x0300ffff0300ffff', '\x0000010001010102000200010000ffff', 'pattern', 0.955, 4, 2, 60, 17, false);
INSERT INTO public.puzzles VALUES (89, '3a873712d4e3c399a4b12f14', 59, 24, '\x0200020002000200', '\x000001000200020102020102000200010000ffff', 'pattern', 0.794, 4, 2, 60, 197, false);
INSERT INTO public.puzzles VALUES (90, '8088b7386e82d58847b930cb', 59, 24, '\x0100030001000300', '\x0100020002010202010201010100ffff', 'pattern', 0.713, 4, 2, 60, 201, false);
INSERT INTO public.puzzles VALUES (91, 'c41e84d76ffe94d8e6593a37', 60, 24, '\xffffffffffff0000', '\x00000100010100010000ffff', 'probe', 1.638, 4, 2, 60, 267, false);
INSERT INTO public.puzzles VALUES (92, '53c46bfcce82ce024b6f23c3', 7, 25, '\x0100ffffffffffff01000200ffffffffffff03000400ffff0400ffffffff0200ffffffffffff03000500ffffffffffff0500', '\x00000100020003000400ffff000101010201030103020303020301030003ffff040104020403ffff000201020202ffff00040104020403040404ffff', 'chain', 1.341, 4, 2, 5, 0, false);
INSERT INTO public.puzzles VALUES (93, 'eb84b2f9c4a93868cc6e1241', 14, 25, '\xffff01000200ffff03000100ffff0300ffffffff0400ffff0200ffffffffffffffffffffffffffff04000500ffffffff0500', '\x010000000001ffff02000300030103020202ffff0400040104020403030302030103010201010201ffff000200030004ffff0104020403040404ffff', 'chain', 1.862, 4, 2, 5, 1, false);
INSERT INTO public.puzzles VALUES (94, '852f2f9d42a8ae7ca813996d', 63, 26, '\xffffffffffffffffffff0100020003000400ffffffffffff0500ffff0400ffffffff0100ffff0600ffff020005000300ffffffffffffffffffffffffffffffff0600ffffffffffffffffffffffffffffffffffff', '\x05000400030003010302ffff06000601060206030604060505050405030502050105000500040003ffff0001000001000200020102020203ffff010101020002ffff050104010402040303030304020401040103ffff0502050305040404ffff', 'chain', 1.679, 4, 2, 6, 0, false);
INSERT INTO public.puzzles VALUES (95, 'cdde8e9928b7e6b27c67e754', 63, 26, '\x0100ffffffffffff0200ffff0300ffffffffffffffff0400ffff0500ffffffffffffffff06000300ffffffffffff040006000500ffffffffffffffffffffffffffffffff0200ffffffffffffffffffffffff0100', '\x000000010002000300040005010502050305040505050605ffff0400030002000100010101020103010402040304040405040604ffff0600050005010502ffff04010301020102020203ffff06010602060305030403ffff040203020303ffff', 'chain', 1.217, 4, 2, 6, 4, false);
INSERT INTO public.puzzles VALUES (96, '25ccfe88dbc4ba85d777d346', 65, 27, '\xffffffffffffffffffff020002000200000003000000ffffffffffff030002000200020000000200ffffffffffffffffffff', '\x000001000200020103010300040004010501050204020403050305040505040503050304020402050105000500040104010302030303030202020102010100010000ffff', 'count', 0.099, 4, 2, 7, 0, false);
INSERT INTO public.puzzles VALUES (97, '7f4f32bae91eb16574acb155', 66, 27, '\x0300ffffffffffffffff0100030001000100020002000200ffff0000020002000000010002000200ffffffffffffffff0000', '\x0000010002000300030104010501050205030403040403040204020501050005000400030103010202020201010100010000ffff', 'count', 0.113, 4, 2, 7, 1, false);
INSERT INTO public.recipes VALUES (1, '{"cap": 300000, "difficulty": null, "height": 6, "kind": "numberlink", "min_length": 4, "pairs": [5, 7], "rule": "fill", "style": "classic", "width": 7}', 'generated', 'numberlink', 7, 6, 300000);
INSERT INTO public.recipes VALUES (2, '{"cap": 300000, "difficulty": "medium", "height": 5, "kind": "slitherlink", "min_clues": 0.5, "rule": "both", "style": "pure", "symmetric": true, "width": 6}', 'generated', 'slitherlink', 6, 5, 300000);
INSERT INTO public.recipes VALUES (3, '{"cap": 300000, "difficulty": null, "height": 5, "kind": "numberlink", "min_length": 3, "pairs": null, "rule": "both", "style": "pure", "width": 5}', 'generated', 'numberlink', 5, 5, 300000);
INSERT INTO public.recipes VALUES (4, '{"cap": 300000, "difficulty": null, "height": 5, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "style": "pure", "symmetric": false, "width": 5}', 'generated', 'slitherlink', 5, 5, 300000);
INSERT INTO public.recipes VALUES (5, '{"cap": 0, "difficulty": null, "height": 5, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "style": "pure", "symmetric": false, "width": 5}', 'generated', 'slitherlink', 5, 5, 0);
INSERT INTO public.recipes VALUES (6, '{"cap": 5, "difficulty": "medium", "height": 6, "kind": "numberlink", "min_length": 3, "pairs": null, "rule": "both", "style": "pure", "width": 7}', 'generated', 'numberlink', 7, 6, 5);
INSERT INTO public.recipes VALUES (7, '{"cap": 1000, "difficulty": null, "height": 5, "kind": "numberlink", "min_length": 3, "pairs": null, "rule": "both", "style": "pure", "width": 5}', 'generated', 'numberlink', 5, 5, 1000);
INSERT INTO public.recipes VALUES (8, '{"cap": 300000, "height": 5, "kind": "numberlink", "rule": "fill", "style": null, "width": 5}', 'submitted', 'numberlink', 5, 5, 300000);
INSERT INTO public.recipes VALUES (9, '{"cap": 300000, "height": 5, "kind": "slitherlink", "rule": "both", "style": null, "width": 5}', 'submitted', 'slitherlink', 5, 5, 300000);
INSERT INTO public.recipes VALUES (10, '{"cap": 300000, "height": 5, "kind": "numberlink", "rule": "free", "style": "classic", "width": 5}', 'submitted', 'numberlink', 5, 5, 300000);
INSERT INTO public.recipes VALUES (11, '{"cap": 300000, "height": 2, "kind": "numberlink", "rule": "fill", "style": null, "width": 2}', 'submitted', 'numberlink', 2, 2, 300000);
INSERT INTO public.recipes VALUES (12, '{"cap": 300000, "height": 2, "kind": "slitherlink", "rule": "both", "style": null, "width": 2}', 'submitted', 'slitherlink', 2, 2, 300000);
INSERT INTO public.recipes VALUES (13, '{"cap": 300000, "difficulty": null, "height": 5, "kind": "numberlink", "min_length": 3, "pairs": [4, 6], "rule": "both", "style": "classic", "width": 6}', 'generated', 'numberlink', 6, 5, 300000);
INSERT INTO public.recipes VALUES (14, '{"cap": 300000, "difficulty": "easy", "height": 5, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "style": "pure", "symmetric": true, "width": 6}', 'generated', 'slitherlink', 6, 5, 300000);
INSERT INTO public.recipes VALUES (15, '{"cap": 300000, "difficulty": null, "height": 6, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "score": [3.0, 4.5], "style": "pure", "symmetric": false, "width": 6}', 'generated', 'slitherlink', 6, 6, 300000);
INSERT INTO public.recipes VALUES (16, '{"cap": 300000, "difficulty": null, "height": 6, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "score": [3.0, 3.3], "style": "pure", "symmetric": true, "width": 6}', 'generated', 'slitherlink', 6, 6, 300000);
INSERT INTO public.recipes VALUES (17, '{"cap": 300000, "difficulty": null, "height": 7, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "score": [3.7, 4.0], "style": "pure", "symmetric": true, "width": 7}', 'generated', 'slitherlink', 7, 7, 300000);
INSERT INTO public.recipes VALUES (18, '{"cap": 300000, "difficulty": null, "height": 6, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "score": [2.0, 4.0], "style": "pure", "symmetric": true, "width": 6}', 'generated', 'slitherlink', 6, 6, 300000);
INSERT INTO public.recipes VALUES (19, '{"cap": 300000, "difficulty": null, "height": 7, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "score": [3.0, 5.0], "style": "pure", "symmetric": true, "width": 7}', 'generated', 'slitherlink', 7, 7, 300000);
INSERT INTO public.recipes VALUES (20, '{"bridges": [1, 1], "cap": 300000, "difficulty": null, "height": 7, "holes": [2, 4], "kind": "numberlink", "min_length": 3, "pairs": null, "rule": "both", "style": "pure", "walls": [2, 2], "warps": [2, 2], "width": 7}', 'generated', 'numberlink', 7, 7, 300000);
INSERT INTO public.recipes VALUES (21, '{"cap": 300000, "difficulty": null, "grid": "hex", "height": 5, "holes": [2, 2], "kind": "numberlink", "min_length": 3, "pairs": null, "rule": "both", "style": "pure", "symmetry": "mirror", "width": 5}', 'generated', 'numberlink', 5, 5, 300000);
INSERT INTO public.recipes VALUES (22, '{"cap": 300000, "difficulty": null, "height": 5, "kind": "numberlink", "min_length": 3, "pairs": null, "rule": "both", "shape": {"holes": [[0, 0], [0, 1], [1, 0], [4, 4]]}, "style": "pure", "width": 5}', 'generated', 'numberlink', 5, 5, 300000);
INSERT INTO public.recipes VALUES (23, '{"cap": 300000, "clues_at": ["?????", "?...?", "?.?.?", "?...?", "?????"], "difficulty": null, "height": 5, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "style": "pure", "symmetric": false, "width": 5}', 'generated', 'slitherlink', 5, 5, 300000);
INSERT INTO public.recipes VALUES (24, '{"cap": 300000, "difficulty": null, "height": 2, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "style": "pure", "symmetric": false, "width": 2}', 'generated', 'slitherlink', 2, 2, 300000);
INSERT INTO public.recipes VALUES (25, '{"cap": 0, "difficulty": null, "height": 6, "kind": "numberlink", "min_length": 3, "pairs": null, "rule": "fill", "style": "classic", "width": 7}', 'generated', 'numberlink', 7, 6, 0);
INSERT INTO public.recipes VALUES (26, '{"cap": 0, "difficulty": null, "height": 5, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "style": "pure", "symmetric": true, "width": 5}', 'generated', 'slitherlink', 5, 5, 0);
INSERT INTO public.recipes VALUES (27, '{"cap": 1, "height": 5, "kind": "numberlink", "rule": "both", "style": null, "width": 5}', 'submitted', 'numberlink', 5, 5, 1);
INSERT INTO public.recipes VALUES (28, '{"cap": 1, "height": 5, "kind": "slitherlink", "rule": "both", "style": null, "width": 5}', 'submitted', 'slitherlink', 5, 5, 1);
INSERT INTO public.recipes VALUES (29, '{"cap": 1, "height": 5, "kind": "numberlink", "rule": "both", "style": "classic", "width": 5}', 'submitted', 'numberlink', 5, 5, 1);
INSERT INTO public.recipes VALUES (30, '{"cap": 1, "height": 2, "kind": "numberlink", "rule": "both", "style": null, "width": 2}', 'submitted', 'numberlink', 2, 2, 1);
INSERT INTO public.recipes VALUES (31, '{"cap": 1, "height": 2, "kind": "slitherlink", "rule": "both", "style": null, "width": 2}', 'submitted', 'slitherlink', 2, 2, 1);
INSERT INTO public.recipes VALUES (32, '{"cap": 300000, "difficulty": null, "height": 6, "kind": "numberlink", "min_length": 4, "pairs": null, "rule": "fill", "style": "pure", "width": 7}', 'generated', 'numberlink', 7, 6, 300000);
INSERT INTO public.recipes VALUES (33, '{"cap": 300000, "difficulty": "medium", "height": 5, "kind": "slitherlink", "min_clues": 0.4, "rule": "both", "style": "pure", "symmetric": false, "width": 6}', 'generated', 'slitherlink', 6, 5, 300000);
INSERT INTO public.repeat_totals VALUES (7, 14);
INSERT INTO public.replacements VALUES (1, 3, 1, 'bafe66b143bfaa9eb3bd8c26', 'e9e2f55d9681d7f119ed8b28', 1798720317.41211);
INSERT INTO public.search_totals VALUES (1, 'proof', 0, 2, 0, 0, 0.00022727699999999795, 2);
INSERT INTO public.search_totals VALUES (1, 'proof', 3, 3, 0, 8, 0.0003501570000000037, 3);
INSERT INTO public.search_totals VALUES (1, 'chain', 0, 1, 0, 0, 4.1050260714739904e-07, 0);
INSERT INTO public.search_totals VALUES (1, 'deg', 10000, 1, 0, 7859, 0.003226550492178556, 0);
INSERT INTO public.search_totals VALUES (1, 'probe', 0, 1, 0, 0, 4.1050260714739904e-07, 0);
INSERT INTO public.search_totals VALUES (1, 'reach', 0, 1, 0, 0, 4.1050260714739904e-07, 0);
INSERT INTO public.search_totals VALUES (2, 'loop', 30, 1, 0, 13, 0.00012103023728813601, 0);
INSERT INTO public.search_totals VALUES (2, 'pattern', 1, 1, 0, 1, 1.7290033898305145e-05, 0);
INSERT INTO public.search_totals VALUES (2, 'proof', 30, 1, 0, 14, 9.568900000000297e-05, 1);
INSERT INTO public.search_totals VALUES (2, 'colour', 0, 2, 0, 0, 1.3637520445656086e-05, 0);
INSERT INTO public.search_totals VALUES (2, 'corner', 0, 2, 0, 0, 1.3637520445656086e-05, 0);
INSERT INTO public.search_totals VALUES (2, 'count', 100, 2, 0, 101, 0.0006603283982458243, 0);
INSERT INTO public.search_totals VALUES (2, 'loop', 100, 1, 0, 53, 0.0002695951888111898, 0);
INSERT INTO public.search_totals VALUES (2, 'pattern', 30, 1, 0, 22, 0.00011482758041958084, 0);
INSERT INTO public.search_totals VALUES (2, 'probe', 0, 2, 0, 0, 1.3637520445656086e-05, 0);
INSERT INTO public.search_totals VALUES (2, 'proof', 10, 2, 0, 17, 0.00046825899999999865, 2);
INSERT INTO public.search_totals VALUES (2, 'proof', 100, 1, 0, 39, 0.00028615700000000216, 1);
INSERT INTO public.search_totals VALUES (3, 'deg', 100, 1, 0, 53, 0.0007565381052631574, 0);
INSERT INTO public.search_totals VALUES (4, 'count', 300, 1, 0, 192, 0.00028751503559870493, 0);
INSERT INTO public.search_totals VALUES (4, 'loop', 300, 1, 0, 105, 0.00015790981229773433, 0);
INSERT INTO public.search_totals VALUES (4, 'pattern', 10, 1, 0, 6, 1.0428006472491889e-05, 0);
INSERT INTO public.search_totals VALUES (4, 'proof', 30, 10, 0, 151, 0.0006065359999999909, 10);
INSERT INTO public.search_totals VALUES (6, 'chain', 0, 1, 0, 0, 3.672433333333348e-05, 0);
INSERT INTO public.search_totals VALUES (6, 'deg', 10, 1, 1, 5, 0.0002203460000000009, 0);
INSERT INTO public.search_totals VALUES (6, 'probe', 0, 1, 0, 0, 3.672433333333348e-05, 0);
INSERT INTO public.search_totals VALUES (6, 'reach', 0, 1, 0, 0, 3.672433333333348e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'chain', 0, 2, 0, 0, 1.5369888962913604e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'proof', 3, 1, 0, 2, 2.1941000000011424e-05, 1);
INSERT INTO public.search_totals VALUES (4, 'proof', 1, 1, 0, 1, 3.1639999999999446e-05, 1);
INSERT INTO public.search_totals VALUES (4, 'proof', 3, 1, 0, 3, 0.00011212000000000721, 1);
INSERT INTO public.search_totals VALUES (5, 'colour', 0, 3, 0, 0, 4.807033333333507e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'corner', 0, 3, 0, 0, 4.807033333333507e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'count', 0, 3, 3, 0, 4.807033333333507e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'loop', 0, 3, 0, 0, 4.807033333333507e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'pattern', 0, 3, 0, 0, 4.807033333333507e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'probe', 0, 3, 0, 0, 4.807033333333507e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'proof', 0, 11, 8, 0, 0.0004817759999999893, 3);
INSERT INTO public.search_totals VALUES (4, 'proof', 0, 2, 0, 0, 5.753599999999692e-05, 2);
INSERT INTO public.search_totals VALUES (8, 'chain', 0, 2, 0, 0, 6.067566666666665e-05, 0);
INSERT INTO public.search_totals VALUES (8, 'deg', 100, 2, 0, 118, 0.003640539999999999, 0);
INSERT INTO public.search_totals VALUES (4, 'proof', 10, 5, 0, 29, 0.00018446499999999477, 5);
INSERT INTO public.search_totals VALUES (6, 'proof', 0, 3, 0, 0, 0.00010989700000000463, 3);
INSERT INTO public.search_totals VALUES (6, 'proof', 10, 2, 2, 10, 0.00010406399999998706, 0);
INSERT INTO public.search_totals VALUES (7, 'chain', 0, 2, 0, 0, 1.0708614035087726e-05, 0);
INSERT INTO public.search_totals VALUES (7, 'deg', 100, 2, 0, 144, 0.0007221591578947372, 0);
INSERT INTO public.search_totals VALUES (7, 'probe', 0, 2, 0, 0, 1.0708614035087726e-05, 0);
INSERT INTO public.search_totals VALUES (7, 'proof', 0, 15, 0, 0, 0.000589345000000005, 15);
INSERT INTO public.search_totals VALUES (7, 'proof', 3, 1, 0, 2, 2.9785999999996926e-05, 1);
INSERT INTO public.search_totals VALUES (7, 'reach', 0, 2, 0, 0, 1.0708614035087726e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'proof', 0, 2, 0, 0, 0.00028656700000000146, 2);
INSERT INTO public.search_totals VALUES (4, 'proof', 100, 4, 0, 196, 0.000579064000000018, 4);
INSERT INTO public.search_totals VALUES (4, 'colour', 0, 2, 0, 0, 2.043293950513464e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'corner', 0, 2, 0, 0, 2.043293950513464e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'count', 1000, 1, 0, 689, 0.00038196933070866105, 0);
INSERT INTO public.search_totals VALUES (4, 'loop', 1000, 1, 0, 321, 0.0001782523543307085, 0);
INSERT INTO public.search_totals VALUES (4, 'pattern', 0, 1, 0, 0, 5.535787401574798e-07, 0);
INSERT INTO public.search_totals VALUES (4, 'probe', 0, 2, 0, 0, 2.043293950513464e-06, 0);
INSERT INTO public.search_totals VALUES (8, 'probe', 0, 2, 0, 0, 6.067566666666665e-05, 0);
INSERT INTO public.search_totals VALUES (8, 'proof', 0, 2, 0, 0, 0.0053430489999999956, 1);
INSERT INTO public.search_totals VALUES (8, 'reach', 0, 2, 0, 0, 6.067566666666665e-05, 0);
INSERT INTO public.search_totals VALUES (9, 'proof', 0, 2, 0, 0, 0.004339177999999996, 2);
INSERT INTO public.search_totals VALUES (10, 'proof', 0, 1, 0, 0, 0.00032042099999999435, 1);
INSERT INTO public.search_totals VALUES (11, 'proof', 0, 1, 0, 0, 0.0007190789999999975, 0);
INSERT INTO public.search_totals VALUES (12, 'proof', 0, 1, 0, 0, 0.0008323110000000022, 0);
INSERT INTO public.search_totals VALUES (8, 'proof', 30, 1, 0, 22, 0.001017629000000006, 0);
INSERT INTO public.search_totals VALUES (9, 'proof', 30, 1, 0, 22, 0.0002481250000000018, 0);
INSERT INTO public.search_totals VALUES (13, 'proof', 10, 1, 0, 8, 0.00025858399999999226, 1);
INSERT INTO public.search_totals VALUES (13, 'proof', 0, 2, 0, 0, 0.0004184949999999979, 2);
INSERT INTO public.search_totals VALUES (13, 'chain', 30, 1, 0, 12, 4.137786462882082e-05, 0);
INSERT INTO public.search_totals VALUES (13, 'deg', 300, 1, 0, 205, 0.0006556800087336222, 0);
INSERT INTO public.search_totals VALUES (13, 'probe', 0, 1, 0, 0, 3.1829126637554474e-06, 0);
INSERT INTO public.search_totals VALUES (13, 'reach', 10, 1, 0, 8, 2.864621397379903e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'proof', 10, 1, 0, 4, 0.00018461599999999856, 1);
INSERT INTO public.search_totals VALUES (14, 'count', 1, 1, 0, 1, 9.30171428571416e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'loop', 0, 1, 0, 0, 4.65085714285708e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'colour', 0, 2, 0, 0, 5.843752264808297e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'corner', 0, 2, 0, 0, 5.843752264808297e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'count', 30, 1, 0, 19, 0.00023857902439024348, 0);
INSERT INTO public.search_totals VALUES (14, 'loop', 30, 1, 0, 16, 0.00020279217073170696, 0);
INSERT INTO public.search_totals VALUES (14, 'pattern', 0, 2, 0, 0, 5.843752264808297e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'probe', 0, 2, 0, 0, 5.843752264808297e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'proof', 0, 15, 0, 0, 0.0008504730000000217, 15);
INSERT INTO public.search_totals VALUES (3, 'probe', 0, 2, 0, 0, 1.5369888962913604e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'reach', 0, 2, 0, 0, 1.5369888962913604e-05, 0);
INSERT INTO public.search_totals VALUES (15, 'proof', 30, 2, 0, 31, 0.00042530799999999924, 2);
INSERT INTO public.search_totals VALUES (15, 'colour', 0, 1, 0, 0, 1.685768729641699e-06, 0);
INSERT INTO public.search_totals VALUES (15, 'corner', 0, 1, 0, 0, 1.685768729641699e-06, 0);
INSERT INTO public.search_totals VALUES (15, 'count', 300, 1, 0, 190, 0.0003219818273615645, 0);
INSERT INTO public.search_totals VALUES (15, 'loop', 100, 1, 0, 98, 0.00016689110423452822, 0);
INSERT INTO public.search_totals VALUES (15, 'pattern', 30, 1, 0, 13, 2.3600762214983788e-05, 0);
INSERT INTO public.search_totals VALUES (15, 'probe', 0, 1, 0, 0, 1.685768729641699e-06, 0);
INSERT INTO public.search_totals VALUES (17, 'proof', 30, 1, 0, 24, 0.0001609529999999984, 1);
INSERT INTO public.search_totals VALUES (16, 'proof', 30, 1, 0, 11, 4.367200000000154e-05, 1);
INSERT INTO public.search_totals VALUES (17, 'colour', 0, 1, 0, 0, 1.371447500000001e-05, 0);
INSERT INTO public.search_totals VALUES (17, 'corner', 0, 1, 0, 0, 1.371447500000001e-05, 0);
INSERT INTO public.search_totals VALUES (17, 'count', 30, 1, 0, 19, 0.0002742895000000002, 0);
INSERT INTO public.search_totals VALUES (17, 'loop', 30, 1, 0, 13, 0.00019200265000000015, 0);
INSERT INTO public.search_totals VALUES (17, 'pattern', 3, 1, 0, 2, 4.114342500000003e-05, 0);
INSERT INTO public.search_totals VALUES (17, 'probe', 0, 1, 0, 0, 1.371447500000001e-05, 0);
INSERT INTO public.search_totals VALUES (16, 'colour', 0, 1, 0, 0, 1.982176470588251e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'corner', 0, 1, 0, 0, 1.982176470588251e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'count', 300, 1, 0, 128, 0.00025570076470588437, 0);
INSERT INTO public.search_totals VALUES (16, 'loop', 100, 1, 0, 86, 0.00017244935294117783, 0);
INSERT INTO public.search_totals VALUES (16, 'pattern', 1, 1, 0, 1, 3.964352941176502e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'probe', 0, 1, 0, 0, 1.982176470588251e-06, 0);
INSERT INTO public.search_totals VALUES (18, 'colour', 0, 1, 0, 0, 9.447973684210526e-06, 0);
INSERT INTO public.search_totals VALUES (18, 'corner', 0, 1, 0, 0, 9.447973684210526e-06, 0);
INSERT INTO public.search_totals VALUES (18, 'count', 30, 1, 0, 19, 0.00018895947368421053, 0);
INSERT INTO public.search_totals VALUES (18, 'loop', 30, 1, 0, 12, 0.00012282365789473683, 0);
INSERT INTO public.search_totals VALUES (18, 'pattern', 1, 1, 0, 1, 1.889594736842105e-05, 0);
INSERT INTO public.search_totals VALUES (18, 'probe', 0, 1, 0, 0, 9.447973684210526e-06, 0);
INSERT INTO public.search_totals VALUES (18, 'proof', 30, 2, 0, 44, 0.00035146000000000135, 2);
INSERT INTO public.search_totals VALUES (19, 'proof', 30, 1, 0, 13, 0.00017556900000000042, 1);
INSERT INTO public.search_totals VALUES (19, 'proof', 100, 2, 0, 78, 0.00028080599999999803, 2);
INSERT INTO public.search_totals VALUES (20, 'proof', 0, 2, 0, 0, 0.0003097100000000047, 2);
INSERT INTO public.search_totals VALUES (20, 'chain', 0, 1, 0, 0, 3.8942610995924806e-07, 0);
INSERT INTO public.search_totals VALUES (20, 'deg', 30000, 1, 0, 13983, 0.005445734721670125, 0);
INSERT INTO public.search_totals VALUES (20, 'probe', 0, 1, 0, 0, 3.8942610995924806e-07, 0);
INSERT INTO public.search_totals VALUES (20, 'reach', 0, 1, 0, 0, 3.8942610995924806e-07, 0);
INSERT INTO public.search_totals VALUES (21, 'proof', 0, 2, 0, 0, 0.00021135500000000335, 2);
INSERT INTO public.search_totals VALUES (21, 'chain', 0, 1, 0, 0, 2.256036065573754e-06, 0);
INSERT INTO public.search_totals VALUES (21, 'deg', 1000, 1, 0, 301, 0.0006813228918032735, 0);
INSERT INTO public.search_totals VALUES (21, 'probe', 0, 1, 0, 0, 2.256036065573754e-06, 0);
INSERT INTO public.search_totals VALUES (21, 'reach', 0, 1, 0, 0, 2.256036065573754e-06, 0);
INSERT INTO public.search_totals VALUES (22, 'proof', 0, 2, 0, 0, 0.00018928600000000032, 2);
INSERT INTO public.search_totals VALUES (22, 'chain', 0, 1, 0, 0, 1.5022999999999842e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'deg', 30, 1, 0, 21, 0.0003305059999999965, 0);
INSERT INTO public.search_totals VALUES (22, 'probe', 0, 1, 0, 0, 1.5022999999999842e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'reach', 0, 1, 0, 0, 1.5022999999999842e-05, 0);
INSERT INTO public.search_totals VALUES (23, 'proof', 30, 2, 0, 37, 0.00047528999999999627, 2);
INSERT INTO public.search_totals VALUES (23, 'colour', 0, 1, 0, 0, 2.2708111111111194e-05, 0);
INSERT INTO public.search_totals VALUES (23, 'corner', 0, 1, 0, 0, 2.2708111111111194e-05, 0);
INSERT INTO public.search_totals VALUES (23, 'count', 10, 1, 0, 6, 0.00015895677777777835, 0);
INSERT INTO public.search_totals VALUES (23, 'loop', 10, 1, 0, 5, 0.00013624866666666716, 0);
INSERT INTO public.search_totals VALUES (23, 'pattern', 1, 1, 0, 1, 4.541622222222239e-05, 0);
INSERT INTO public.search_totals VALUES (23, 'probe', 0, 1, 0, 0, 2.2708111111111194e-05, 0);
INSERT INTO public.search_totals VALUES (24, 'colour', 0, 1212, 0, 0, 0.003934987530555535, 0);
INSERT INTO public.search_totals VALUES (24, 'loop', 3, 1, 0, 2, 2.3359800000000847e-05, 0);
INSERT INTO public.search_totals VALUES (24, 'colour', 1, 3, 0, 3, 2.3526000000000987e-05, 0);
INSERT INTO public.search_totals VALUES (24, 'corner', 0, 1212, 0, 0, 0.003934987530555535, 0);
INSERT INTO public.search_totals VALUES (24, 'corner', 1, 3, 0, 3, 2.3526000000000987e-05, 0);
INSERT INTO public.search_totals VALUES (24, 'count', 0, 238, 0, 0, 0.0015360084999999843, 0);
INSERT INTO public.search_totals VALUES (24, 'count', 1, 4, 0, 4, 3.3464750000001594e-05, 0);
INSERT INTO public.search_totals VALUES (25, 'probe', 0, 2, 0, 0, 0.0001325157499999976, 0);
INSERT INTO public.search_totals VALUES (26, 'proof', 0, 2, 0, 0, 0.0003974150000000051, 2);
INSERT INTO public.search_totals VALUES (25, 'chain', 0, 2, 0, 0, 0.0001325157499999976, 0);
INSERT INTO public.search_totals VALUES (25, 'deg', 0, 2, 2, 0, 0.0001325157499999976, 0);
INSERT INTO public.search_totals VALUES (25, 'proof', 0, 5, 3, 0, 0.0004016120000000026, 2);
INSERT INTO public.search_totals VALUES (24, 'count', 10, 972, 0, 6804, 0.019089784444444424, 0);
INSERT INTO public.search_totals VALUES (24, 'loop', 0, 238, 0, 0, 0.0015360084999999843, 0);
INSERT INTO public.search_totals VALUES (24, 'loop', 1, 4, 0, 4, 3.3464750000001594e-05, 0);
INSERT INTO public.search_totals VALUES (24, 'count', 3, 1, 0, 2, 2.3359800000000847e-05, 0);
INSERT INTO public.search_totals VALUES (24, 'loop', 10, 972, 0, 4860, 0.014317338333333316, 0);
INSERT INTO public.search_totals VALUES (24, 'pattern', 0, 1212, 0, 0, 0.003934987530555535, 0);
INSERT INTO public.search_totals VALUES (25, 'reach', 0, 2, 0, 0, 0.0001325157499999976, 0);
INSERT INTO public.search_totals VALUES (26, 'colour', 0, 1, 0, 0, 7.122683333333352e-05, 0);
INSERT INTO public.search_totals VALUES (26, 'corner', 0, 1, 0, 0, 7.122683333333352e-05, 0);
INSERT INTO public.search_totals VALUES (24, 'pattern', 1, 3, 0, 3, 2.3526000000000987e-05, 0);
INSERT INTO public.search_totals VALUES (24, 'probe', 0, 1215, 0, 0, 0.003946750530555536, 0);
INSERT INTO public.search_totals VALUES (24, 'proof', 0, 238, 0, 0, 0.002941058000000045, 2);
INSERT INTO public.search_totals VALUES (24, 'proof', 1, 581, 0, 581, 0.00806456100000031, 3);
INSERT INTO public.search_totals VALUES (24, 'proof', 3, 396, 0, 792, 0.005746454000000071, 4);
INSERT INTO public.search_totals VALUES (3, 'deg', 1000, 1, 0, 628, 0.0008553922278481013, 0);
INSERT INTO public.search_totals VALUES (26, 'count', 0, 1, 0, 0, 7.122683333333352e-05, 0);
INSERT INTO public.search_totals VALUES (26, 'loop', 0, 1, 0, 0, 7.122683333333352e-05, 0);
INSERT INTO public.search_totals VALUES (26, 'pattern', 0, 1, 0, 0, 7.122683333333352e-05, 0);
INSERT INTO public.search_totals VALUES (26, 'probe', 0, 1, 0, 0, 7.122683333333352e-05, 0);
INSERT INTO public.shelves VALUES (9, 'numberlink', 7, 6, 'medium', 'pure', 'both', 'generated', '{"pairs":6,"shortest_path":3}', 2, 2);
INSERT INTO public.shelves VALUES (51, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"hex":true,"holes":2,"mirror":true,"pairs":5,"shaped":true,"shortest_path":3}', 1, 1);
INSERT INTO public.shelves VALUES (41, 'numberlink', 3, 2, 'easy', 'pure', 'both', 'submitted', '{"pairs":2,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (3, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":6,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (40, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":18,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (4, 'slitherlink', 6, 5, 'medium', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 3, 3);
INSERT INTO public.shelves VALUES (5, 'slitherlink', 6, 5, 'medium', 'pure', 'both', 'generated', '{"clues":18,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (1, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":7,"shortest_path":4}', 3, 2);
INSERT INTO public.shelves VALUES (2, 'numberlink', 7, 6, 'medium', 'classic', 'fill', 'generated', '{"pairs":6,"shortest_path":4}', 1, 0);
INSERT INTO public.shelves VALUES (16, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":11,"symmetric":false}', 3, 2);
INSERT INTO public.shelves VALUES (43, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":18,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (17, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":8,"symmetric":false}', 3, 2);
INSERT INTO public.shelves VALUES (44, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (65, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":12,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (8, 'numberlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 2, 0);
INSERT INTO public.shelves VALUES (28, 'slitherlink', 5, 5, 'expert', 'pure', 'both', 'generated', '{"clues":12,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (20, 'numberlink', 7, 6, 'medium', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":5}', 1, 1);
INSERT INTO public.shelves VALUES (29, 'slitherlink', 5, 5, 'hard', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (47, 'slitherlink', 7, 7, 'medium', 'pure', 'both', 'generated', '{"clues":29,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (42, 'slitherlink', 7, 7, 'medium', 'pure', 'both', 'generated', '{"clues":30,"symmetric":true}', 2, 2);
INSERT INTO public.shelves VALUES (21, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":13,"symmetric":false}', 2, 2);
INSERT INTO public.shelves VALUES (22, 'slitherlink', 5, 5, 'expert', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (23, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":11,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (24, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":13,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (45, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":20,"symmetric":true}', 1, 0);
INSERT INTO public.shelves VALUES (46, 'slitherlink', 7, 7, 'medium', 'pure', 'both', 'generated', '{"clues":31,"symmetric":true}', 1, 0);
INSERT INTO public.shelves VALUES (34, 'numberlink', 6, 5, 'hard', 'classic', 'both', 'generated', '{"pairs":4,"shortest_path":5}', 1, 0);
INSERT INTO public.shelves VALUES (33, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'submitted', '{"clues":14,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (52, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"hex":true,"holes":2,"mirror":true,"pairs":4,"shaped":true,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (36, 'numberlink', 6, 5, 'medium', 'classic', 'both', 'generated', '{"pairs":4,"shortest_path":5}', 1, 1);
INSERT INTO public.shelves VALUES (11, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (38, 'slitherlink', 6, 5, 'easy', 'pure', 'both', 'generated', '{"clues":20,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (37, 'slitherlink', 6, 5, 'easy', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 2, 2);
INSERT INTO public.shelves VALUES (39, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":15,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (12, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":4}', 2, 1);
INSERT INTO public.shelves VALUES (13, 'numberlink', 5, 5, 'hard', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 2, 0);
INSERT INTO public.shelves VALUES (63, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":6,"shortest_path":3}', 2, 2);
INSERT INTO public.shelves VALUES (35, 'numberlink', 6, 5, 'easy', 'classic', 'both', 'generated', '{"pairs":5,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (10, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 3, 1);
INSERT INTO public.shelves VALUES (15, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 2, 0);
INSERT INTO public.shelves VALUES (18, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":9,"symmetric":false}', 6, 3);
INSERT INTO public.shelves VALUES (19, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":9,"symmetric":false}', 2, 1);
INSERT INTO public.shelves VALUES (30, 'numberlink', 5, 5, 'easy', 'pure', 'fill', 'submitted', '{"pairs":5,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (31, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'submitted', '{"clues":12,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (32, 'numberlink', 5, 5, 'easy', 'classic', 'free', 'submitted', '{"pairs":4,"shortest_path":4}', 1, 0);
INSERT INTO public.shelves VALUES (49, 'numberlink', 7, 7, 'easy', 'pure', 'both', 'generated', '{"bridges":1,"half-turn":true,"holes":2,"mirror":true,"pairs":6,"shaped":true,"shortest_path":3,"walls":2,"warps":2}', 1, 0);
INSERT INTO public.shelves VALUES (50, 'numberlink', 7, 7, 'easy', 'pure', 'both', 'generated', '{"bridges":1,"holes":4,"mirror":true,"pairs":7,"shaped":true,"shortest_path":4,"walls":2,"warps":2}', 1, 0);
INSERT INTO public.shelves VALUES (55, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":17,"layout":675173550028810965,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (56, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":17,"layout":675173550028810965,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (53, 'numberlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"holes":4,"pairs":3,"shape":792991565134907897,"shaped":true,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (54, 'numberlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"holes":4,"pairs":3,"shape":792991565134907897,"shaped":true,"shortest_path":4}', 1, 0);
INSERT INTO public.shelves VALUES (59, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":4,"symmetric":true}', 2, 2);
INSERT INTO public.shelves VALUES (57, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":2,"symmetric":false}', 5, 5);
INSERT INTO public.shelves VALUES (58, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":1,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (60, 'slitherlink', 2, 2, 'medium', 'pure', 'both', 'generated', '{"clues":1,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (7, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":3}', 9, 2);
INSERT INTO public.shelves VALUES (14, 'numberlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":3}', 2, 1);
INSERT INTO public.shelves VALUES (66, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 1, 1);
INSERT INTO public.stock_use VALUES (1798718400, 28, 1);
INSERT INTO public.stock_use VALUES (1798718400, 29, 1);
INSERT INTO public.stock_use VALUES (1798718400, 1, 1);
INSERT INTO public.stock_use VALUES (1798718400, 2, 1);
INSERT INTO public.stock_use VALUES (1798718400, 16, 1);
INSERT INTO public.stock_use VALUES (1798718400, 17, 1);
INSERT INTO public.stock_use VALUES (1798718400, 7, 7);
INSERT INTO public.stock_use VALUES (1798718400, 8, 2);
INSERT INTO public.stock_use VALUES (1798718400, 11, 1);
INSERT INTO public.stock_use VALUES (1798718400, 12, 1);
INSERT INTO public.stock_use VALUES (1798718400, 13, 2);
INSERT INTO public.stock_use VALUES (1798718400, 14, 1);
INSERT INTO public.stock_use VALUES (1798718400, 10, 2);
INSERT INTO public.stock_use VALUES (1798718400, 15, 2);
INSERT INTO public.stock_use VALUES (1798718400, 18, 3);
INSERT INTO public.stock_use VALUES (1798718400, 19, 1);
INSERT INTO public.stock_use VALUES (1798718400, 30, 1);
INSERT INTO public.stock_use VALUES (1798718400, 31, 1);
INSERT INTO public.stock_use VALUES (1798718400, 32, 1);
INSERT INTO public.stock_use VALUES (1798718400, 41, 1);
INSERT INTO public.stock_use VALUES (1798718400, 45, 1);
INSERT INTO public.stock_use VALUES (1798718400, 46, 1);
INSERT INTO public.stock_use VALUES (1798718400, 34, 1);
INSERT INTO public.stock_use VALUES (1798718400, 35, 1);
INSERT INTO public.stock_use VALUES (1798718400, 5, 0);
INSERT INTO public.stock_use VALUES (1798718400, 49, 1);
INSERT INTO public.stock_use VALUES (1798718400, 50, 1);
INSERT INTO public.stock_use VALUES (1798718400, 53, 1);
INSERT INTO public.stock_use VALUES (1798718400, 54, 1);
INSERT INTO public.submissions VALUES (9, 0, 8, 'boards.txt, line 2', '\x', 'accepted', 'ba2fde48dc4174fbfc57892e');
INSERT INTO public.submissions VALUES (9, 1, 9, 'boards.txt, line 9', '\x', 'accepted', '2bd1425e4567be909c7395d1');
INSERT INTO public.submissions VALUES (9, 2, 8, 'boards.txt, line 16', '\x', 'duplicate', 'ba2fde48dc4174fbfc57892e');
INSERT INTO public.submissions VALUES (9, 3, 10, 'boards.txt, line 23', '\x', 'accepted', '0fafa557ee46e3258b5c13e2');
INSERT INTO public.submissions VALUES (9, 4, 9, 'boards.txt, line 30', '\x', 'accepted', 'ae4fc8833d313783d5c1dbc3');
INSERT INTO public.submissions VALUES (9, 5, 11, 'boards.txt, line 37', '\x0100020002000100', 'none', NULL);
INSERT INTO public.submissions VALUES (9, 6, 12, 'boards.txt, line 41', '\x0000000000000300', 'none', NULL);
INSERT INTO public.submissions VALUES (9, 7, 9, 'boards.txt, line 45', '\x0200ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', 'multiple', NULL);
INSERT INTO public.submissions VALUES (9, 8, 8, 'boards.txt, line 52', '\x0100ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0100', 'multiple', NULL);
INSERT INTO public.submissions VALUES (28, 0, 27, 'boards.txt, line 2', '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (28, 1, 28, 'boards.txt, line 9', '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (28, 2, 27, 'boards.txt, line 16', '\xffffffff01000400ffffffffffffffff0500ffffffff050003000200ffffffff0300ffffffff0400ffffffff0100ffff0200', NULL, NULL);
INSERT INTO public.submissions VALUES (28, 3, 29, 'boards.txt, line 23', '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', NULL, NULL);
INSERT INTO public.submissions VALUES (28, 4, 28, 'boards.txt, line 30', '\xffffffffffffffff0300020001000000ffff010003000100000000000100ffffffff0000ffffffffffff030003000300ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (28, 5, 30, 'boards.txt, line 37', '\x0100020002000100', NULL, NULL);
INSERT INTO public.submissions VALUES (28, 6, 31, 'boards.txt, line 41', '\x0000000000000300', NULL, NULL);
INSERT INTO public.submissions VALUES (28, 7, 28, 'boards.txt, line 45', '\x0200ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', NULL, NULL);
INSERT INTO public.submissions VALUES (28, 8, 27, 'boards.txt, line 52', '\x0100ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0100', NULL, NULL);
INSERT INTO public.workers VALUES ('lost', true, 2, 4, 2, 1, 1798720337.227534);
SELECT pg_catalog.setval('public.batches_id_seq', 126, true);
SELECT pg_catalog.setval('public.capped_boards_id_seq', 13, true);
SELECT pg_catalog.setval('public.jobs_id_seq', 29, true);
SELECT pg_catalog.setval('public.nights_id_seq', 2, true);
SELECT pg_catalog.setval('public.packs_id_seq', 15, true);
SELECT pg_catalog.setval('public.puzzles_number_seq', 97, true);
SELECT pg_catalog.setval('public.recipes_id_seq', 33, true);
SELECT pg_catalog.setval('public.replacements_id_seq', 1, true);
SELECT pg_catalog.setval('public.shelves_id_seq', 66, true);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_job_id_start_key UNIQUE (job_id, start);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.capped_boards
    ADD CONSTRAINT capped_boards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cpu_totals
    ADD CONSTRAINT cpu_totals_pkey PRIMARY KEY (recipe_id, stage);
ALTER TABLE ONLY public.gridmill_version
    ADD CONSTRAINT gridmill_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.guess_totals
    ADD CONSTRAINT guess_totals_pkey PRIMARY KEY (recipe_id, verdict);
ALTER TABLE ONLY public.job_puzzles
    ADD CONSTRAINT job_puzzles_pkey PRIMARY KEY (job_id, "position");
ALTER TABLE ONLY public.job_repeats
    ADD CONSTRAINT job_repeats_pkey PRIMARY KEY (job_id, puzzle_id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_recipe_id_seed_engine_grades_measure_all_mode_key UNIQUE (recipe_id, seed, engine, grades, measure_all, mode);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT nights_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT nights_plan_period_key UNIQUE (plan, period);
ALTER TABLE ONLY public.outcome_totals
    ADD CONSTRAINT outcome_totals_pkey PRIMARY KEY (recipe_id, outcome);
ALTER TABLE ONLY public.pack_puzzles
    ADD CONSTRAINT pack_puzzles_id_key UNIQUE (id);
ALTER TABLE ONLY public.pack_puzzles
    ADD CONSTRAINT pack_puzzles_pkey PRIMARY KEY (pack_id, "position");
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_name_key UNIQUE (name);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.period_totals
    ADD CONSTRAINT period_totals_pkey PRIMARY KEY (span, start, recipe_id);
ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_id_key UNIQUE (id);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.recipes
    ADD CONSTRAINT recipes_options_source_key UNIQUE (options, source);
ALTER TABLE ONLY public.recipes
    ADD CONSTRAINT recipes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.repeat_totals
    ADD CONSTRAINT repeat_totals_pkey PRIMARY KEY (recipe_id);
ALTER TABLE ONLY public.replacements
    ADD CONSTRAINT replacements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.search_totals
    ADD CONSTRAINT search_totals_pkey PRIMARY KEY (recipe_id, rung, bound);
ALTER TABLE ONLY public.shelves
    ADD CONSTRAINT shelves_kind_width_height_difficulty_style_rule_source_trai_key UNIQUE (kind, width, height, difficulty, style, rule, source, traits);
ALTER TABLE ONLY public.shelves
    ADD CONSTRAINT shelves_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.stock_use
    ADD CONSTRAINT stock_use_pkey PRIMARY KEY (hour, shelf_id);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (job_id, "position");
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);
CREATE INDEX batches_unfinished ON public.batches USING btree (urgent, id) WHERE (result IS NULL);
CREATE INDEX ix_capped_boards_recipe_id ON public.capped_boards USING btree (recipe_id);
CREATE INDEX ix_jobs_state ON public.jobs USING btree (state);
CREATE INDEX ix_replacements_pack_id ON public.replacements USING btree (pack_id);
CREATE UNIQUE INDEX nights_one_open ON public.nights USING btree (plan) WHERE (state = 'open'::text);
CREATE INDEX period_totals_by_recipe ON public.period_totals USING btree (recipe_id, span, start);
CREATE INDEX puzzles_by_score ON public.puzzles USING btree (shelf_id, score, number) WHERE (NOT reserved);
CREATE INDEX puzzles_in_stock ON public.puzzles USING btree (shelf_id, number) WHERE (NOT reserved);
CREATE INDEX submissions_by_puzzle ON public.submissions USING btree (job_id, puzzle_id, "position");
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.capped_boards
    ADD CONSTRAINT capped_boards_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.cpu_totals
    ADD CONSTRAINT cpu_totals_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.guess_totals
    ADD CONSTRAINT guess_totals_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.job_puzzles
    ADD CONSTRAINT job_puzzles_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);
ALTER TABLE ONLY public.job_repeats
    ADD CONSTRAINT job_repeats_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT nights_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);
ALTER TABLE ONLY public.nights
    ADD CONSTRAINT nights_plan_fkey FOREIGN KEY (plan) REFERENCES public.plans(name);
ALTER TABLE ONLY public.outcome_totals
    ADD CONSTRAINT outcome_totals_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.pack_puzzles
    ADD CONSTRAINT pack_puzzles_pack_id_fkey FOREIGN KEY (pack_id) REFERENCES public.packs(id);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);
ALTER TABLE ONLY public.period_totals
    ADD CONSTRAINT period_totals_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.repeat_totals
    ADD CONSTRAINT repeat_totals_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.replacements
    ADD CONSTRAINT replacements_pack_id_fkey FOREIGN KEY (pack_id) REFERENCES public.packs(id);
ALTER TABLE ONLY public.search_totals
    ADD CONSTRAINT search_totals_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
ALTER TABLE ONLY public.stock_use
    ADD CONSTRAINT stock_use_shelf_id_fkey FOREIGN KEY (shelf_id) REFERENCES public.shelves(id);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_recipe_id_fkey FOREIGN KEY (recipe_id) REFERENCES public.recipes(id);
