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
    created_at double precision NOT NULL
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
INSERT INTO public.batches VALUES (94, 22, 21, 12, 36, 0, NULL, NULL, NULL, '\x28b52ffd60c211cd3b00aa57401245902ea703b88ef2db39ee4e4ef0be535aad09f71059fc67adb2b0f1219e1c1e7160cc90b9f92677771fbd381d0b0add6495c176a34df6ee65992f5b82711ff3bd94524a9902ff00fe00240145da5eab220c32a4a1a0ffcc5218387227c938e7acb1febffae68beffdb7da668bfff1adb7e29aab76fd8febadb6d6fa5fdd6b53cfabdfecf8dff175ebf51f66d24017edabed4dab912549d65adfcb457bb5763a226daf55863414740d2000905228aa2773432d897a229d4a25e5130e47da4a2636db532dc93fd6575b5db56bcf8efdd66befbdff59e78cf3cd36ff5f6badadffb75ec79e3dd76cf3cd18e38b2daeb8e67febd56bfdafd6ad57f7a69efeffbff91fbbfdf7ebf6bd2af5348015514fb6dba641514535d922182b5d60b86b24cd65d662e5dee3689ae64e2704b76d3162504d316131b5cb92bc32f7d414592e51e068701b4aaa6441257585237a2ca0a81afaffb74b3dc7d9b1d772832128c6b6b869650d06dbfbf59930101477ba046242d00a98182bd2c5f8e2ff8cf3bdf73f575badc5fa6a776fea79cdf8dfb5f54a86a2388eae96d8aa8d1fb84bd708c2421708dbe98eb4bd564536b4703192a42bb6f8628cf3cdff57639d75ceff36db6abdfabfd555d75cfff1adafaf0c459114c91749ba62626c87dff70a77b8d319697badc4a52a1f84ac10526ade48a7fc8f31bef75efb7ff17fce592ff572b68e5b3b1c6935712cbf50fcc856b8479306babe71a73ba0edb572f25167c64cd4f85e7cefcd36db6bffb175ebba6abbd4f3ec37bbf5fa2f92e6eb0b5fa4f9a2b5c20d82b59a2b6cd1c4bdd30517fa10c191a5a8d08093e7736649544ef89185526a5577069ca817987045e0471c0127ea5fb266535ce4c8525e8013f5a03474b67479234bd1a013f53b67e884d9c307c0897a9f298e6265c9529e3e518fd170f2f304503e51a7f0230a56103fb214c59b26759b722ac97de3f93d79485b6c7a280282598a7a8a6d22b927ea4242a4b1337a96f2ee897a8f1d541a2c64c9ec893a082333553fbc9ea816ac29bb011cc2598a7a4d4aea36a5c44f088e06b79dca1bb9715712feb15ffffff70ab65a7b8fdf1e5d30306cc5be5729b66a60cbdce91ce499fd636bedc55657ed177bfd68e607ab91b1b21c5f2e33dc2d1306c2c050dce91ae43832e3850f098b2db638ffff37f55cffffbbf53a8ee6f77a8db0916ced98f90acb110683b576ba05da5eab2a5effffff5eff13e4fe5d63d7fff5df28e7d8b5758d20e7d63356ea1dc8fd6bd74539c79e3d5fa25c75abd41bcafd3bb642b97fb77eff83727eff3d7bcd39cfd7e29c6bfd8f957a36e7d8b35bc73597dd7a6e08ce66db2593132d59ae90914145c32cdd372a1cb9a19820211963874119a459ba4df29642090da3344f64539266290d285779a2429498a52ec89b99e406ce8c922a378e896aaac4ea8163513e99b7dd820987db5429a0a00e212908958f8d2c45139ca82bf8f2c9c0c091a5bca31375116e92beac516374a2fe228b29806d0e8213f52b2c1a2ae48973e0443d088785d7083cb2142d3a518780c1c3518739064ed4af78801bacc091a5bc0227ea5f62440265b1213a51bf3af2a442471b598a0e9da8bf081fc071a2234b79044ed49bd0048185a8c11935242222a3b0a0a42049078105c6188498947612a0c1102d5059c48ccd88c8484152c8b01b5b1cf62d3f8898df30aaabce126e8d00a09590934dad8d9743a746d8f8b61fc62a1bf14ac580ccb5e0cd3881dd653e343c3163e1e670c010f188240a465a7a8b3237591c6eb3f0bdb0b71d16666539c6652aa99a094e765b9d03c7a58e50cd42c1e6f768a89a4f1ac829884ee00f2cbca048e3ddd60d7676b3f8811d144e495ec1c27cbfffeccff56e8dab29a199ff02c56eb0c0bcc96ede4f70d805633081ca66e22559e5cada818f112f8360d5d38bdab160ef81638bd9e1529012f03fc7d2106b9c85559d9dea6ecf834b69b9eda6025e98fb7d4c0db5f80db04a77c03dbffcf5c64b0fbcf7d2fd12ba244e191e9f91f07814071d9cedb11f4f7a017ef92e69bfa57e7b5d667f1b210d0e1e7e97cf09d48480812835a13ca6ca7779181980f47c25c0e1b555a1c90d7ad36981c8ed4005c8243e02e424fab81d46f3095e136287b18cd3fe6e2c544122c412f4e0d36bb09f5fd4dda001875230c63ac1d119c5d3d8d7d8cd2003912a4044de3e7e81add0889ee42833ee4d50601dcc6a82dda7100ad30856a0a10d4711c274bd31026c104ec0661f36ba8420dacda06089fb95be18f0920bb4f18181488022f225200a61bb9c1f297e44b08f400b4884f0ed60533fbf828d0785210471388dc75ee28c10c55faa7d717abc10e461610fa64a295bc0edde236b683e4050c0e1987d6a05a9f086e6e10ac0d0ff49df452df4984719685a0ea188fae8959d57f4fa44e7686de784edbf609bd22d33407aad99b1ec04f11f1ce09f59011474446a509e3218acd7a5d9211e8a00772c1ca501780c4656bc5171af457fee4b3da1d682d2868023c25b6a476efd166137c2d59e461e582a0a415304dbff14de2d2739c4a1c8b7fd5dc7b18a5d68b8b825f6281c8a78f18958a1e7dd484dc1ad08f87dd53a35fb997468fecd389fa068cd145d4215ba6633a53953a549130c0d9932c5d2a04f2787e343114d0ed1d59b02', true, false);
INSERT INTO public.batches VALUES (99, 23, 22, 3, 14, 0, NULL, NULL, NULL, '\x28b52ffd604303f5130076e1774510919b030055bc34a4eb4821a2055cbad8af93efd86a33d401ece57782515415030e81372173c5f013f849526e0ebca1b90c27ededfa3c4c90957c051652f38df6a54c52a660005f007100324a295d7a9431c68edd14c0fff6f6f6ff8effddfeff2d5bb6fca7404a51442719b626db499665ea05f25c1808742da89407a32c467d30920fc8010b1710d9662b2b9c46da345bab55da6c09b6b610865d1397d534abc6b4649b72ebc6dd12875fdb90b879193942a2f73586d2488cac40157e8ddd8b3598f65eb235a9d8b2b9d4e1480f517231e1e321c24c15aa64cb8eb47bb391c59c3632d92ec9e8bf3bb66cefd9b4699c714a2aa94f9f934e4a27752aa99c3edda5478f33d2a63ddb3ba25b6d0e715a95f990b77a72616b2194b3e54a507c2de11a6023c0cd87f7758a971727281a1def6b189946c5d7f0f0beb671c95073c04648f8712cc9c51a0c77336c45f8d61811b6db6669a4537778a706c924082000aaf0eb4dc4dddac1546360038e90f0d4e17dcd42a065c68a1bf702ededff2dff29f0a3ff250576ba96ff14e8d1f5ff3f0572baff96ed5d478fff3276ffedffd129b0bb1139cb6c0d993488782d4c220daad0622e5b3685d437049c3c0f1854610905156850448c5421b6d765653133084c219504285578c1c2d788255f0149a8a1a552289811210a8b2ba50e800229232a1d1160205542739aa4d01acf18007ef762832386232aaac6bc54ad580d73fce86d3aad48fe1b86c1b2f3bcaba640afd8e9ddb221019ae5e0fc38b91c15ad143254d65845de91147f07d9252c35104a4e2439b217913d08fd6d223540bac2a2f0cb20f93d0f9f4e5ddcafa7098c60173aa53712c51e7441df61d218709f78b99a5d50e01e2a3a24763f', true, false);
INSERT INTO public.batches VALUES (108, 24, 23, 8, 9, 0, NULL, NULL, NULL, '\x28b52ffd20a9b50300740686a86f7574636f6d657391a6636170706564a770757a7a6c657390a87365617263686573919600a570726f6f6601c3cb3f2aa253e3931e00c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac5f63656c6c73919200c4320100ff01000400e246bb800faa12961c9419', true, false);
INSERT INTO public.batches VALUES (101, 24, 24, 1, 2, 0, NULL, NULL, NULL, '\x28b52ffd604800bd0800c6514032708b3afcff7fe6c822d8ce438ba8b4de20cf7cb5662893bdc92122faa29b4e22b7a7af506576a216f4d7db01eeb1245392293800280032001093bbc24663cdcf5c1a8b8a1e504229983c0a01e52f130349e42590c8035e2017121ffa56a783490af897fcf7aad087fe427c1716430f01ecedcedd793b7bf3f575cdb5e666d7aebb99b9716bdb760f4cb56e5bdedeaecb5d6badcbbbcbb506314e09da880ffdcc9bd5d31089c40d61a1c1c19808d8a89c1868f5998cd1ca7e6232cb5cf192d5badcbaf5baf5f5e69a630f1e6a59ff28f852566fe41810b04c6aa99c1e56130372a07013df530a934fe4a1d7d3c0f91c8ad2c7301525470300352a21544e199b100600501500a58e419070232e8f9632d1843303', true, false);
INSERT INTO public.batches VALUES (102, 24, 23, 2, 3, 0, NULL, NULL, NULL, '\x28b52ffd604000bd080006913f366055d40130f0aa002a6b0da2216a0273fddf401e40a16584f3dadea491b219344b7692726580500b9eaa8dc7be05410be0c49629c914340027003100d3b470652cea9426bb26fc3191440a604555900801044609c463f5781406c4a7bac5e16433223a361dc227fa54d748886552d4096efbbf5b33f3bf73aebbb9ff1dbbe6b697b7edeeb66503d2f2ff36d7bcbdd3f4ebb6fdff3f48011a5b494967681f3ed531903eafa2d188db416172c1b1c900402931d4e7a02bf33030e4349b200c2629d03fb7d61ab7feef9e6a590e2bd1e77cb0c292d0b1911840a0943c3e7a0935d47849e8b5924d48e1a918cc44ea9b4aad9e5d2c362c02010268e780520a0800501558a51a26809a0d4e52da05a22d973d198802', true, false);
INSERT INTO public.batches VALUES (107, 24, 24, 7, 8, 0, NULL, NULL, NULL, '\x28b52ffd20a9a50300540686a86f7574636f6d657391a6636170706564a770757a7a6c657390a87365617263686573919600a570726f6f6601c3cb3f2c853e3a44c200c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac5f63656c6c73919200c4320200ff0400e051bb300eaa12961c9419', true, false);
INSERT INTO public.batches VALUES (106, 24, 27, 6, 7, 0, NULL, NULL, NULL, '\x28b52ffd2071650300240686a86f7574636f6d657391a46e6f6e65a770757a7a6c657390a87365617263686573919600a570726f6f6600c2cb3f76fda13c367848c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac6361707065645f63656c6c739002005015a0e4a0cc', true, false);
INSERT INTO public.batches VALUES (103, 24, 25, 3, 4, 0, NULL, NULL, NULL, '\x28b52ffd604100750800d6903d32708b3a90c10500ff9e468a9ce8a011aa0c49f2ab5d1a14edbdf9decd486b84a44dc26f07de2169da27e7af2a7e689349a6143400260032000e4702665d5b5b341d3611690984294b01159134c140f784a2e2255e042a203cde1787d369a1aa39ad99a3c8e3adc998eb325143bb6ff51f2e7c509fbef7f6c1ff84b9f952ff15eaea53d5cc343025cc4df89fabfffff95223a6079493455eb26cd340f9e0f1cef016db45a5d25b874d4600e431d2a09c361efb835931c320b6dce3c5a10c97593eff102edc1dbfaee64ad59a167924b111b1597820504e5dc50d0362f00acbb8bdd2694cd1718ead6a6b858a7b7718d2455a1312004608005015a8a51ac6340701b220544b1d08e1642866', true, false);
INSERT INTO public.batches VALUES (105, 24, 26, 5, 6, 0, NULL, NULL, NULL, '\x28b52ffd2071650300240686a86f7574636f6d657391a46e6f6e65a770757a7a6c657390a87365617263686573919600a570726f6f6600c2cb3f21674a55d36000c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac6361707065645f63656c6c739002005015a0e4a0cc', true, false);
INSERT INTO public.batches VALUES (104, 24, 24, 4, 5, 0, NULL, NULL, NULL, '\x28b52ffd604500dd0800f6514135608bd201300c0313786b0bb5316c3f72100355a9dc221b3f751092b05d935efbbfdc9d2a49022f46048df38c2a05e401b5dc7bcb143700270034001581c4eca0c9585763b08c454313ac44095488d36461924c719a26136849e80a44a343dbda6cb2d9111b9b0d6105ead07e9010cb24c822ec9e7b8f1ff363c78d97cf7ffbd6ddbd6ddbfdfe0da45aefeeee6a7dadb57e7ff7adf5ffbedd05525ef3f38c0e6d0cbcaaa62091a8b90b831102000a8c11558aa0557b304d26e1a7af6c7a3098ac786a6debd6fd9dcffbf6356e011c6a590d29b1e7aca0c7440003c59138a04a1dabebf2a9a0512361534a3661884331988957435028edecf231ba80c8c6004701550ab9250600501500a50e43986162ca1d2ded11179c01', true, false);
INSERT INTO public.batches VALUES (109, 25, 28, 0, 1, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (110, 25, 28, 1, 2, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (111, 25, 28, 2, 3, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (112, 25, 28, 3, 4, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (113, 25, 28, 4, 5, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (114, 25, 28, 5, 6, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (98, 23, 22, 2, 3, 0, 'lost', 1, 1, NULL, true, false);
INSERT INTO public.batches VALUES (93, 22, 21, 9, 12, 0, 'lost', 1, 1, NULL, true, false);
INSERT INTO public.batches VALUES (100, 24, 23, 0, 1, 0, 'lost', 1, 1, NULL, true, false);
INSERT INTO public.capped_boards VALUES (1, 5, '\x0000ffffffffffffffff0200ffffffff03000200ffff01000000ffff03000300ffffffffffff0100ffffffffffffffff0100');
INSERT INTO public.capped_boards VALUES (2, 6, '\xffffffff0100ffffffffffffffffffffffffffffffffffff0200ffffffff0300ffffffffffff0300ffffffff04000200040005000600ffffffffffffffffffffffff0500ffffffffffff01000600ffffffffffff');
INSERT INTO public.capped_boards VALUES (3, 5, '\xffff0200ffffffffffffffffffff0300ffff0200ffffffffffff0300ffff01000300ffffffff02000300ffffffff0300ffff');
INSERT INTO public.capped_boards VALUES (4, 5, '\x03000100ffffffff0300ffff03000200ffff0300ffff0200ffffffffffff0200ffffffffffff03000200ffffffff01000100');
INSERT INTO public.capped_boards VALUES (5, 5, '\xffff0300ffff0100ffff03000000ffffffffffffffffffff0300ffff0300ffff0100ffffffffffff0300ffff0300ffffffff');
INSERT INTO public.capped_boards VALUES (6, 5, '\xffff020002000300ffffffffffffffff0100ffffffff0200ffffffffffff02000300ffff00000300ffffffff02000200ffff');
INSERT INTO public.capped_boards VALUES (7, 5, '\x0300ffff0300ffff0300ffffffffffff0300ffffffffffff0200ffffffffffffffff0100ffffffffffffffff0200ffffffff');
INSERT INTO public.capped_boards VALUES (8, 5, '\x0300020003000300ffffffff0200ffff02000200ffffffffffff02000200ffffffffffffffffffff02000100ffffffffffff');
INSERT INTO public.capped_boards VALUES (9, 5, '\x03000300ffff0200ffffffffffffffff00000200ffffffff0300ffffffffffff0200ffffffffffffffff0200030003000100');
INSERT INTO public.capped_boards VALUES (10, 21, '\xffffffffffffffffffffffff0100ffffffffffff0200ffffffff0300ffff0200040005000400ffffffffffffffffffffffff0500ffffffff0100ffffffffffffffffffffffff0600ffffffff06000300ffffffff');
INSERT INTO public.capped_boards VALUES (11, 21, '\x0100ffffffffffffffffffffffffffffffff0200030004000100ffffffff0500ffffffffffffffffffffffff0200ffff03000400ffffffffffffffffffffffffffffffffffff0500ffffffffffffffffffffffff');
INSERT INTO public.capped_boards VALUES (12, 21, '\xffffffffffffffffffff01000200ffff0300ffffffffffff0400ffff0500ffffffffffffffffffffffffffffffffffffffff040002000100ffff0500ffffffffffffffffffffffffffffffffffffffffffff0300');
INSERT INTO public.capped_boards VALUES (13, 21, '\x0100ffffffffffffffffffffffff02000300ffffffffffff0400ffffffffffffffffffff04000200ffffffffffff0100ffff0500ffffffffffffffffffff0300ffffffffffffffffffffffffffffffff0500ffff');
INSERT INTO public.capped_boards VALUES (14, 21, '\xffffffffffff0100ffffffff0100ffff020003000400ffffffffffffffffffffffffffffffffffffffffffffffffffffffff0500ffffffff060003000500ffff0600ffffffffffffffffffffffff0200ffff0400');
INSERT INTO public.capped_boards VALUES (15, 21, '\xffffffffffff0100ffffffffffffffff0200ffffffffffff0300ffffffffffffffffffffffffffff0400ffff0200ffffffffffffffff0500ffff0100ffffffffffff0300ffffffffffffffffffffffff04000500');
INSERT INTO public.capped_boards VALUES (16, 21, '\x0100ffffffffffffffffffff02000300ffffffffffff03000100ffff0200ffffffffffffffffffffffffffffffffffffffff040005000400ffff0600ffff06000500ffffffffffffffffffffffffffffffffffff');
INSERT INTO public.cpu_totals VALUES (1, 'draw', 0.0013325199999999968);
INSERT INTO public.cpu_totals VALUES (1, 'grade', 0.000647525000000003);
INSERT INTO public.cpu_totals VALUES (1, 'measure', 0.0008011310000000035);
INSERT INTO public.cpu_totals VALUES (1, 'proof', 0.0008690719999999985);
INSERT INTO public.cpu_totals VALUES (18, 'draw', 0.005782990999999991);
INSERT INTO public.cpu_totals VALUES (2, 'measure', 0.0004209400000000016);
INSERT INTO public.cpu_totals VALUES (2, 'draw', 0.007249424000000011);
INSERT INTO public.cpu_totals VALUES (2, 'ladder', 0.003084933999999994);
INSERT INTO public.cpu_totals VALUES (2, 'proof', 0.0005416549999999985);
INSERT INTO public.cpu_totals VALUES (18, 'ladder', 0.008527930000000017);
INSERT INTO public.cpu_totals VALUES (18, 'proof', 0.0002942469999999975);
INSERT INTO public.cpu_totals VALUES (19, 'proof', 0.0003821389999999966);
INSERT INTO public.cpu_totals VALUES (19, 'draw', 0.01631453299999998);
INSERT INTO public.cpu_totals VALUES (6, 'draw', 0.00021529999999998772);
INSERT INTO public.cpu_totals VALUES (6, 'grade', 0.0010503530000000039);
INSERT INTO public.cpu_totals VALUES (6, 'ladder', 0.0003731429999999994);
INSERT INTO public.cpu_totals VALUES (6, 'measure', 0.00015857499999999414);
INSERT INTO public.cpu_totals VALUES (6, 'proof', 0.00016705800000000465);
INSERT INTO public.cpu_totals VALUES (19, 'ladder', 0.02026626800000001);
INSERT INTO public.cpu_totals VALUES (5, 'draw', 0.0020190860000000033);
INSERT INTO public.cpu_totals VALUES (5, 'ladder', 0.0009966209999999823);
INSERT INTO public.cpu_totals VALUES (5, 'measure', 0.00034705500000000583);
INSERT INTO public.cpu_totals VALUES (5, 'proof', 0.00024935200000001864);
INSERT INTO public.cpu_totals VALUES (7, 'draw', 0.0012208040000000059);
INSERT INTO public.cpu_totals VALUES (7, 'grade', 0.0006492279999999982);
INSERT INTO public.cpu_totals VALUES (7, 'ladder', 0.0005541680000000007);
INSERT INTO public.cpu_totals VALUES (7, 'proof', 0.0002975009999999917);
INSERT INTO public.cpu_totals VALUES (7, 'measure', 0.0002760699999999998);
INSERT INTO public.cpu_totals VALUES (20, 'draw', 0.08869596099999971);
INSERT INTO public.cpu_totals VALUES (4, 'draw', 0.0067109139999999845);
INSERT INTO public.cpu_totals VALUES (4, 'ladder', 0.003484752000000025);
INSERT INTO public.cpu_totals VALUES (4, 'measure', 0.0012540330000000016);
INSERT INTO public.cpu_totals VALUES (4, 'proof', 0.004712438000000003);
INSERT INTO public.cpu_totals VALUES (8, 'grade', 0.0018959900000000002);
INSERT INTO public.cpu_totals VALUES (20, 'ladder', 0.03061308999999979);
INSERT INTO public.cpu_totals VALUES (8, 'measure', 0.00027717099999999967);
INSERT INTO public.cpu_totals VALUES (10, 'grade', 0.00020348299999999736);
INSERT INTO public.cpu_totals VALUES (10, 'proof', 0.00015047900000000197);
INSERT INTO public.cpu_totals VALUES (9, 'grade', 0.0011653620000000031);
INSERT INTO public.cpu_totals VALUES (20, 'measure', 0.019985279000000078);
INSERT INTO public.cpu_totals VALUES (11, 'proof', 0.00013424900000000295);
INSERT INTO public.cpu_totals VALUES (9, 'proof', 0.0020009089999999917);
INSERT INTO public.cpu_totals VALUES (12, 'proof', 0.0007517179999999984);
INSERT INTO public.cpu_totals VALUES (8, 'proof', 0.011923554000000003);
INSERT INTO public.cpu_totals VALUES (20, 'proof', 0.022003342999999946);
INSERT INTO public.cpu_totals VALUES (3, 'draw', 0.002724351999999996);
INSERT INTO public.cpu_totals VALUES (13, 'measure', 0.0004892870000000014);
INSERT INTO public.cpu_totals VALUES (3, 'grade', 0.001415776000000011);
INSERT INTO public.cpu_totals VALUES (13, 'draw', 0.0011925220000000014);
INSERT INTO public.cpu_totals VALUES (13, 'grade', 0.0004878759999999982);
INSERT INTO public.cpu_totals VALUES (13, 'proof', 0.0006619819999999985);
INSERT INTO public.cpu_totals VALUES (3, 'ladder', 0.004474580999999998);
INSERT INTO public.cpu_totals VALUES (3, 'proof', 0.0007118150000000011);
INSERT INTO public.cpu_totals VALUES (3, 'measure', 0.0006880029999999995);
INSERT INTO public.cpu_totals VALUES (14, 'draw', 0.0018088889999999976);
INSERT INTO public.cpu_totals VALUES (14, 'ladder', 0.0006931700000000034);
INSERT INTO public.cpu_totals VALUES (14, 'measure', 0.0005842279999999991);
INSERT INTO public.cpu_totals VALUES (14, 'proof', 0.0004055629999999977);
INSERT INTO public.cpu_totals VALUES (15, 'draw', 0.0021007719999999973);
INSERT INTO public.cpu_totals VALUES (15, 'ladder', 0.0014650980000000015);
INSERT INTO public.cpu_totals VALUES (15, 'proof', 0.0003425889999999973);
INSERT INTO public.cpu_totals VALUES (15, 'measure', 0.0005981789999999973);
INSERT INTO public.cpu_totals VALUES (17, 'draw', 0.0018154580000000024);
INSERT INTO public.cpu_totals VALUES (17, 'ladder', 0.0009663789999999998);
INSERT INTO public.cpu_totals VALUES (17, 'proof', 0.00031518900000000044);
INSERT INTO public.cpu_totals VALUES (16, 'draw', 0.0021923650000000017);
INSERT INTO public.cpu_totals VALUES (16, 'ladder', 0.003355668000000006);
INSERT INTO public.cpu_totals VALUES (16, 'proof', 0.000324352);
INSERT INTO public.cpu_totals VALUES (17, 'measure', 0.0006484539999999997);
INSERT INTO public.cpu_totals VALUES (16, 'measure', 0.0005843570000000006);
INSERT INTO public.cpu_totals VALUES (21, 'draw', 0.0017276790000000097);
INSERT INTO public.cpu_totals VALUES (21, 'grade', 0.0004281269999999969);
INSERT INTO public.cpu_totals VALUES (21, 'proof', 0.0010189470000000027);
INSERT INTO public.cpu_totals VALUES (21, 'measure', 0.0004924720000000007);
INSERT INTO public.cpu_totals VALUES (22, 'draw', 0.006229006000000002);
INSERT INTO public.cpu_totals VALUES (22, 'ladder', 0.0007438560000000011);
INSERT INTO public.cpu_totals VALUES (22, 'proof', 0.00026099699999999545);
INSERT INTO public.cpu_totals VALUES (22, 'measure', 0.0004449109999999992);
INSERT INTO public.gridmill_version VALUES ('0006');
INSERT INTO public.guess_totals VALUES (20, 'multiple', 3);
INSERT INTO public.job_puzzles VALUES (1, 0, '\x28b52ffd600800fd0500428d29289029e93f97f9c302bdf50338748f74db0a451cc4106c70f3cdf11dda3d91254d33b36b22a59452a6b643850747e331912031108110310b02394c433128278a9847353c8fc380fcbaaa9a8a3f22e6e5e99f86867777f8e7a66626e6e9a9f9fc7bad4ee38f8a7b6b6b6a6968e7b3fd676666bb8938f99dffaff77bf7b7fe36e76ffc7d3682c8260590f33856637000393049258045298a66515612588b80253196b280587804090087290a980ca252eec66c052b0c251cec40210a14');
INSERT INTO public.job_puzzles VALUES (1, 1, '\x28b52ffd6006000d0600a24c292a9029e9dbbffd90e2f03c65389ab7bde7424b81180204d9ec26c5738d7121adfddfedee14b42da5942905b61d04c4a1408271914160d110a909057214c292584e14a9674d3c8fd3507e4c443c34f48f295366625e5a3a8bfdcd66763ee36f68e9b46db55ef177b274e9f2f0eeec7cb5ba6d2da9349bfea6e65ffc7b7fedffebdfa0921a0990f32c4c18050688e271a01ccc121900509026e011690416a59865392a221e020b00f86a0a04031340141008580436c0000860e720b8a14001');
INSERT INTO public.job_puzzles VALUES (1, 2, '\x28b52ffd6014025d0d0006d94b337049930efc1a6617000a2886ac7afce1d87581c1ea3c52285fa302df1042a40d96b22ec3dac61f7fdbf4b7fe2bb42d539252063f003e003a0097977edb6d8b3dbcbb1f7bb59a2d2d3d2e2917bfd9529eb937fced0e71498b02124844027a18382071a096520dd370340c033d8ec3781a945a0e1164a92c08580ac4040a0617060a012420982c68420259110e8503994c56c4a9884420d1c49f96e733fe89d9746626a7a6dfd9c4c4f4db6a686766768687887f8d3e07092e3839edfacf9499ceba87873dfccfd66cc274c9d28fce4b7b5c2cd92d1629cdbfd5d0ee0140a31e96621c4fa322a51c50e3590eaa692c15bc3e2c0542030b1511069c80e65fb7d8c3ebfd369fb1ae7de9f36f2570f92df5feff6f22c61345cd528b711ad4723010e36128a861a9f4b0940712110a2a0433206002313441f50f62dcf4b8076dea8382e22100e2c0eb5a4608075c0e5e69c00151987923e6d00412dc008b111a71bf01f26f303e8001b6ddab80c3cb972235164311ffb392fc946a970831b0dda483432f6ed8568d218aed9970ff5e9242bc07029314a24b4961d51453cd960fa2dce1a66a176716df32');
INSERT INTO public.job_puzzles VALUES (2, 0, '\x28b52ffd60bd00f50800e6513a3070354a07fcff9fdea183baffaf380ebf2002076b29b376f0b3924fb8aeb852b9c482df2e694b80938387196d2965922930002400370047ff3edfe8f3fd5de3aebfbb9be051e64089482e0b7289481e261816b4981cad6a4455d40e1ad4a8a829a485d5d14404f8ff6e341e3e9f9756ebe9151311319f57d4d44c4d5565c9909d1d33b39e5e3adde0d90dd4c4584853932a487a580c84a8413d3a1afd31f391b0280c7c0416004c30118735e15c16e5aa541cebc25836904b85daecdae7bbfbe103013f66086e005110407f7f6a2626e2f179796a751a0fef773e9bc163dcc5dfbeef76a7a6801401130059c3a06c18850d01c70df9a6f2561abb292e75b235ed668415fffad0080b491b248fcaba9b48eade9d3956dad9c12614');
INSERT INTO public.job_puzzles VALUES (2, 2, '\x28b52ffd20df8d0500f20b282a9029e9ff0f735870bff3d23aca96fc8840db55a8b57edee0dee439442cbdd90731ef22aaf56c29659229003f3a304c40080c54041c5038248fb31c94b61e0da228ab4914268c08244d76edf38d4eabf5f4f93cbcdfddfdf0f8e31113153555152542849a9a89f9bc3cb53a8d46a8eceeeede3fa3efdbfefa767dfeeeae414551c2e369b4c5883c8d858805014bcc5994624ec3246659acc4344c15483c3404050041890101ffb491bb1e330005');
INSERT INTO public.job_puzzles VALUES (2, 3, '\x28b52ffd20e39d0500624b272b9029e9ffff8f4b78e95b0d740fef3ad076156aad9f37d83661318d9fd6aa846b4951b993ee7d4b29934c01003f4220ac000567020f2a1c9208620e4a638f067928ac491a268c08644d767d77e71b9d56eba96aca84e9e98a9a9a9978f8ff8888f9bc3cbde464751a0fefbe2fa1e2ef1e8dbb3edfdff577777d838a268647d4688c11891a0e124aad8145a39ed514082c905a160b0c01d3388b22e2210700c004c9bcba14d99e632bc782562370d903');
INSERT INTO public.job_puzzles VALUES (3, 0, '\x28b52ffd20bded0400028a232a90b5e9ff605ea5932c9beac2cabbfe8cae6bd363d6ef87b86d3fc6ecbe709a8880c0b4418d654b29650a2ea40a2810b481cd9090380090442fb3aa885a68efc22219358148d9bfababfaaf6e6a2a26fe8b6b751a6d1b9d562fee9f9b8afa6762222236bbffb7f3fe56e76fbcb239d7b02ac7f5a4076615301ce8294fd3306f7a87e52d1303350ff3380604010104003b470135c0cb48334019');
INSERT INTO public.job_puzzles VALUES (4, 0, '\x28b52ffd20cd2d0500520a242990a7e973ff63d7dee1fb74caeee4ad5d4764ebbb8901e76b301f7a7c37dbd6ba01ead0074b4a29650a3f52090c028742c2c22a10240b6238097b6e7a9483b967015c4f453557f78f47fd9ecfc8c9cacbbcbcbbbaa9a99a9a89898a9babab9c8c7cfee2bfc8f079d5e7f3d9dd7dec5632e6c60445cf3d151405182c0b4271092469ce694c631847694d7268c841c14007008494c0a7ae063980c598230001fd55a0');
INSERT INTO public.job_puzzles VALUES (3, 1, '\x28b52ffd20bbe50400f209232a90b5e97ff9ee68875bdd75d29aebcfe8ba363d66fd7e08df6dff9994b0f6d15883c59d5e4adca494320568481560b442e331485820005098b32689450e024755132baa489af5a7a262feebc5cdd55ddd5c5caff5cf4c44343a7f554d45751a6d2baeff377a9dffdeeafc8d876b591e9304a15c8b54534183de63ed39cdc3241ac83908e718e39a7730101005004511810020d44ade690114');
INSERT INTO public.job_puzzles VALUES (6, 0, '\x28b52ffd600902bd0c00f6174b35604b930e32aa55003e99084080a50b1d0190a06316d0b8957f7b94a636ed5efd5e807a73e27ff2092164a0a2d63e52e396522629033c0041003a00baaa9a99691b7dfe15138d88877711975b4cfff6ff4f2fcfff21828b02a020f2582099166412a99898c7690e03b11e5a03add660a2a8498b314b25429223418dc752c18593c2c00101c38302010c50804c1e6c824c883c188e8684493299a07034905814ffe21edeafde55aa5259a13a757bfaa75a9d98973f2aae3737948a0c150eac0102a625219950aaecdf69f5e2feea74666a2eeabfbbbab9464463fe97e072eaac2e6ff7c7ff692018d4188787666a8cb3a48611b97052346cb0e0e00201a5a8d63f316d3badbf2aea299eef37e6e9ed2d465c6e4fcf973f93a0883d8de6c0a0864190c3188db5f644968a17ce2b20a0029999c07a099241011d79a4bb5020a426e11d133c2d1eba70c39ec78524300908983f85036ba00311b080002c36fd5de883e40481014b10236fa622b42574d1c6eefe678d0beb8ea90807438c210a900ceac61e4c3ec61ed0475cc9f7671cd4a6632b803d');
INSERT INTO public.job_puzzles VALUES (4, 1, '\x28b52ffd603f056d1600c6a67a3e508dd20184903681f5912481567ed2cd4168b12f883dd64045c1dd8da430d607ffb925d9c3666e70034d7eea96524ab2e5d017c6cfec1e6cd99729a59402660067006600124626d584606826334532500c8988a623739134b5eef2f636337377b7bb7b7f3f3bfbfeb265cc9a397bc69e39f3ef6fc68c9f7d7d7b7957c1a6d6e5e5ad75ddeb76adb5ba0d6311423c3e30b423e3f131b281464f9331d208a2a2a8b926a3484a4fa397752114321e87c9060a7373afbbff7f3366cbf6d7a394907b1527c168a226e5e48c6fbe69baac76daab040f4a8020202285efef3363d6dfeffffbebecdddccccbbb1a9bdd5e5ee65ad797a1d6a6f83849df33498a7ab0490ac2d62e8b9df60a830004230a589cc838090d4a13ba16e1b4d0cb624e7b65c2c073c161000ae7e7f6eeee66fdfccc96716fd71aa9e9286caf32592014b5373df14d13a297f54e7bb542434a0807124ab7b7f3376be6efffeeedfd0d36ebebdbebb542334ea94255e0a326859c9cb359288b8c2ecb9df62a174e7bc561b211a00fa430d8f0f69434b6265d2429f4e67c954741d0357859009cf60aa3c3021213303e885c2e1f1a67e65daeb5d68ac5c918411638dd23c108e56befcd7959164e7ba5a202040f190bad710242e261a12025181a82b94c25cedefeffefccb7d7bdd647826694d055e08c0163a8011a253226050505e56918039002199120cb0312805121294f41a404221648604a8a4a0a85e1f44adb4463bb628f3db1d093d2ff6c722cd32a6b8e2e5d405f29a3fafde702223dd13fc0efd5f1282ecb7bd79ea731508c9bc93a658b90322376b28aad5891a10b3d4f8edc1bcc1d9809113f3e12f3ecde2e159aa41c592167c69f45a170d229035880eb27583e9ae4c3f29dce0072d14859f289f1eb4d273c158046a991b851bdd13153def58568aab13012306460a69d490a0ba7a13aaba28c93039cf54ed36d5235b07ab044606c5669a1141a56b5dfbe60b6c839a801');
INSERT INTO public.job_puzzles VALUES (3, 2, '\x28b52ffd60cb074d1e00f6b1993c40539a03679c155e5905832f588b7a67ce38408ec1802c5d6c5580105297fff5a7ccad5c995777172058dca414b9b2b7c4fb6eecb7ae07239129a514870083009000dbffffcbffd24351724ef445927a52839cacf091a47459ddb4570c4c78a82142050c07261a2c44b5440424faa020ea084985928f0b14a4927f67c6ac9933e6ac19b37f6ff776f6ffee66e67feeedf565ff6c7d7b7977973d2c6c997f67966dafff6fffff2fff3b16869120023261a44a2124222462a3b449276a8e3aea9c36d52741499fcbb202b045548ad1a39c73515608b556ddf42e8b69da2b1618527c48d0e0c4bbbbfd9f7dfbdf7dd9328aa29ee7e2a42449a3e450d47b26346bbd2cd6b457163e38d0d8e0e0a4193b3777ff73ff33ff7b58b697d9fe5f5e8662343dcf6c138d9433510daa90e3209c97e54d7b75b2c00928a1200763d6deddffcbdbfbefdccccc4db1fcaff37fd680a6bd0a99a163848d17fbc024840464aa212198b77773532cfe4cf349af49ee7166849e87c64923842e4b40d35e9d588121c5870438dcf99f393bc36c4f10746075539451441f278252245107922e2b40d35e4540c0c084871a32bc9997f95f5ff6cfa6249b7ce2a3f245a74a0a825a044db25e1680a6bdea50a9542a1517ddcdcdce8c97ff9d31e6615966194303079af66a868e11365e40c841b1fcafff4f313e3929c8a1513a384117d50ae18b2ecb408bcbe572b9fcb3f6664cb12ce3656fbae9b42a6ba49e8b143e37a33a61bcac02eebecb96f967ebff8fb638e5a390b668a25ea3629c507ce4651168da2b143776c4c870c21e984c23d1c73a2f33ef2ec5f2ffbf6cd9a150be27a29e38b5f8686c509af339ef0a80a7a8d1a1352413142405e514a6037002119120d17a11702cd3386232814c90a42085340611c85023d2ab8474204e9196a61eb9393cf15c15f401a8bce500bf424ddfbef3801ae47bef9fea36843c643729c2770be56133a4de6abb0adb8e472c8967d4a85e63cc85cb5015090ed559d0e90779c533868b8a709cf23c1e9913f4b7c66c6f55143d9d0a0b120ab8b61adf247ddcc120f32f96879ad61bf93fcfef090bbea26e3a68cc439a2fb2a229d4ba19332d0613df9d3f960451eff9a3720efc486725ddff0c5857f98d70be9cde9dd37143ee4cf50673b00513f9c022b3aee231a6c4f0c6580c6831373d64cd080426eac6690b4a2ffa05ecc961cf1efe77bf10cc48965e8c243e88e1b088795235d60fc5117023fd6018a86133b79d355a61aba136f6363cf5ebbf399ae4420106a3240a4983bedc7b6f80f061cfb43729f703ac4acbc3cf4e47e1b18639c2a7bb15ee3f2a587aed1a7682ea9e01ab01');
INSERT INTO public.job_puzzles VALUES (4, 9, '\x28b52ffd60c506951b0066ad8f3d5055d20140f33734c2330a26f8b3e63d54bbac8b7b48d56399d74822088dacddc4967b7f9ba20421ae732d29f7967b4bc64999c1c81e76b34ea694520a7e007a008300d08ce2e33468a2e68b20cd1580c29d697183c185102c0c7cb8d8501252cd0d2797928a48853a9997128b0908a63299fcabaeeef2b2b62e63d6deeecc1973d68c197b7b3737f3f2f6fa3265eadacabaaa1036ffdaaaffddffcacaffff6fc39886911091cb04c1848890a0b0a093ae451821e7e4734e6acf032bc9d15c2302507b2ebe28e3b3a6d7a4051b1459d37134d780061742b0b8c1a0b7dbdd97ad2fefeaaa7e6cfeff55b5b2226b4e393deb5550ab248aa2a03439477309a07067484044d4f8e041f97081b94c0b877932a7cac562829577779999bbdbdbd9b7b7d59529737767cddad999ad6f4bd8fc2b6b6bff4f094555a39ed40252c6f940e7410746128228c9913497010a7766810c1c2032acb0b1bbcecd0e61c3fddf94e3c42a4af72a18618ca4693e29cdc769ae0214ee8c881a1f3c208618964a45c4c4b7b997975dd9f6b2b2eeffbfee7c92948e154d51ce069f944e728e7292e62260e30585a9c3420e0f171d48a469327299188c64391137daaafabfffdaff010928dc19052922ccf090e968675f57a6ca9c7777c2e67fff9595a956394ef5a6273a106a159c509a1a849ee64240e1ce7885020e5490e03972a95027ebbab341d19b9a356534a573d19a6683550535d7011abeceebbabaff16653dea79e254b5d86455bd0792f18951737550b8330f02c028617900c0795d5bf99f72d2e3028092a82116342515945346d2c2016002191141bb0312201211251529c12034a90acaf5630e70c55b5a10a6ec62eb49b42ada28ddc4bd9b3f8aab1798d5899c31419615b5309bfe8b035d209e8c1b21ca2998fa4728843cbbe40fc9eec1b3b68841e106e79c19cb22a2d5fb040195da8b41b23a6ab1c3552668edb43ebc286b8884538e05a80d1d28eb800707b4929214d659914afd710633d0e20a8481d12e3506a5a82b554716b16d27bf27f4425c2778f8f9d8ee7c462f3bf5bba37b9be060911af26ba5cf0279c175371dadc6109405b5eed18018078b12f126fa7af3f10b7630a4772547a9be731afbf98fb51abbf0817f4a92424990f109af129515a9ae395d2e866aa7e7742a1685b595729a2acf497f8b4fa6cb8cf59556eee9adfcc1a0b3ccae0ebda4e7c189f2b25b61712b35');
INSERT INTO public.job_puzzles VALUES (5, 0, '\x28b52ffd604d01150b0056d646356069930ec0b121d014303223a3aa6000810a23c1b89df8ff7f32227a447a8f800ef6569faf268d36925ed98e5a57a1c6973225990239003c0035008676bdde6eae6b053275a6fb5a6f7ddf66b67df6998e0ca2820511930909a22262421121823c8da8699652ca691ecdf3382689e4a808638110cdf43c5683b13030fc8ac5c58501092c2e1c2834a088a48b048532b948130c242e101594c825b36666756db7f77a86863edfff1d8f777778fcf98c01180b00865f7960c181837a9850bb62d1d0c5f3f9fffd7c76bb6d9b59ad3590c9cccc7466df3ad39603914011c981a8b5a015458f2701187ee5410202012650c1cc6cdf37dbd9198dbfdfe121dafbbad61ec864de326b674a0f044d0d0ed5584f646a204745d46a9822491a004b63c9cfb6bd190776361abaeec144e6de3bb4817f6b02042e5bd73078ef688b19f672d56c008b93b5fc8286e09da26b9f356619130c8da396f67e627bb37d100014');
INSERT INTO public.job_puzzles VALUES (4, 19, '\x28b52ffd20c81d0500e2ca2428a027e98f81ffd2bde9fbdcca5b04e1106f37c9b69d75c4d1b6247e6f885f6d0b0f7fc1236592320500017885861191902488e40161b1589480586b4bc1c0a00345d4340325dab5cf7778bf3b9da7a7a8d7544dcd7c5e514fadce4b4cfc7f443cbcfb469f3dd0f0777dbbf6bfbb6bf47dbb4743b520e13c106b9af32c1a926290231d0bb2a8a5081030c5a4b596a41c161801050020c0cacd4b3b80c3652850');
INSERT INTO public.job_puzzles VALUES (7, 0, '\x28b52ffd20bded0400028a232a90b5e9ff605ea5932c9beac2cabbfe8cae6bd363d6ef87b86d3fc6ecbe709a8880c0b4418d654b29650a2ea40a2810b481cd9090380090442fb3aa885a68efc22219358148d9bfababfaaf6e6a2a26fe8b6b751a6d1b9d562fee9f9b8afa6762222236bbffb7f3fe56e76fbcb239d7b02ac7f5a4076615301ce8294fd3306f7a87e52d1303350ff3380604010104003b470135c0cb48334019');
INSERT INTO public.job_puzzles VALUES (7, 1, '\x28b52ffd20bbe50400f209232a90b5e97ff9ee68875bdd75d29aebcfe8ba363d66fd7e08df6dff9994b0f6d15883c59d5e4adca494320568481560b442e331485820005098b32689450e024755132baa489af5a7a262feebc5cdd55ddd5c5caff5cf4c44343a7f554d45751a6d2baeff377a9dffdeeafc8d876b591e9304a15c8b54534183de63ed39cdc3241ac83908e718e39a7730101005004511810020d44ade690114');
INSERT INTO public.job_puzzles VALUES (7, 2, '\x28b52ffd604109452200f6f6a83e20739a030bfe7f018e0851fef3b4d24635b00de63c65597c012608c0b1548fc7f3fcb97be5afe341b86ed0be26a5c8952b67eb0109b8edee8eb1654a2905920095009e00fbefdccccc8dc9fcaff3fff6fffff2ff0459d6a45485d2b4e0e4a26756119ae69461edb45f0d5688f07102c60d92960e19a48a05c5442aa925aa14150c2c251a2e4c2cffce8d5b376fcd5b376effdeeeedecffddcdccffdcdbebdbfedbfaf6f2ee2e8f64da36ffde6cdb5effdffeff5ffe7f99a6a980626221a59a4e5450524857ab9b4f724f7deaf31c55c129ce0a65d8881906c069bf40acacacacacd4e86e6e766ebcfcefadb591cc36db9a1a9d54272941eb791e39ab1839573d14ccb0c669bf646c784142818317efeef67ff6ed7ff76ddb2ccb82e023a935cd2aa7675910a211adaa0c6b4efb95a1e4430f0f242fddd8b9b9fb9ffb9ff97f24b3bdcdf6fff27224250a82a8a3aab41e65b9a88ade1323cd3077daaf17068f00150b86346eedddfdbfbc1d7eb5005204078797f6a0854a914ad6799979773199ffff6dcbafc60921c98224e524acd2c58952f860860d70daaf931d4450fcb0b10f5a4e544ca8eac444f3f66e6e4cc6218ac209bae9811e9511045549ab8c51860970da2f163136bc20a120883bff37676f9a6d2a8a2f560f25a72455e8497192a6faa229c30238edd704040d5688f091c39b799bfff56dff8d4ed34d48c23aa17cd5b4a2c8491135ab099cf68b24a2e002828121ecfe9ea88a8eaa51ca09b2a6e9c547a79c2fc31038ed170d2112749408c1e3bfbdb969cbd39a147d90ab62acf44d496785d693a60c3b10610826f3bffe4f490927b5a257e57c22151fa9aa628452861998e1e2e2e2e2f2dfdabb3126b38db741fad0e7aa59490b3eb246f850a9a25166580177df6ddbfcb7f57f589da413d6589d4459d05952d2484233c308381d80cba8f19d352313142405e514a6037002119140d179116030d2386242814c90a4208534063d112be94887128c642374e44e0112525ef212598f6114f9b44813c10fe22935238bbd4a9aa7a9b3fe392e0a244736a2fba0867d0b8ea779c360717837341e8bc18b8b40e01a9a5e25d781640abdb4e4c867c243b4a8823a68eb1b08f058aaa9be3dcf50a37cefbd537d0c0f0fc92185e51dcc7eb2492376f55c8571c3239684136a985e03e642cb51a505277537e8e6030fe2a11aa368387a7fba4e7708fa5bc7b6472b4a301d264b87429a36889b97dee6001bfef3454255eb8ef0dfe7f784077fd1121dbce721f96baa4812fa3635d1c236e9bdf837901cef3d7f10e7e01c3160c9399c61d63770439cb9a7b0bbb8b9c1f9a67223336d9b899452e4a76b3fc69e0872a342320af89b27246798e3067523610b6e2f9605cb4957e93d9feff217dc48ba2f6c530f14384369f9b4c6fa6176a4a4c83ad8866bc4c86d4d0d43da6ad4b699964f7fff9ba3903c81806044a7703648236cc9cd291ae64c7b917238d5cab42ef8c9e9a8ecd63e47c1e40f34fb0f12901eb5862c214a8f80d5');
INSERT INTO public.job_puzzles VALUES (8, 0, '\x28b52ffd20cc350500c24a252a80a9e99b0919664782c8e8f6475e8a869253e26ab59d98fadf462f3021634792b0263522532d659232053e9e81e282a0e2a1c1426042c1b1583551acb5d580605442a3821a8253edda67f4fdcb4babf514f5f9c4e3ffcc4cbda2625e9e5a9dfe1d8f88777768f4d9030fdff9dfdd35eefac6e4a17a304512c5a016498e8887691c672d004da3301665312860d68304248884c34205004d890103720e000b306d8102');
INSERT INTO public.job_puzzles VALUES (8, 1, '\x28b52ffd20c41d0500624a242980a9e9f3104da62e32c7ed1f514b0446c131dae2fa86b7a725fc99e5f6fb0ee99350938421a54c320587c7850089860a88010086a26a8c4a600fcc5934ca8135048a11550b87b16b745aada7cf272a6a66a6a25e4fadcecbe7f1ffdddd0f8dbecf661abbc6dd5d9feffbbbfefabbaba15a60204d8d4595341d441c4ab340cd9308acc5598f92404782102c049960500805008017440445226500bb51700128');
INSERT INTO public.job_puzzles VALUES (8, 2, '\x28b52ffd20cb250500928a242980a9e99c5c48a3582d9a380832ca861a61486ee007bdf3773789364928114f34d52104311429939429783c830463a24281621110d1b401876a530445cb81b5098172a48880dab5cf7787773ce63333ff1f11f17e775aad9797a8a8d7544dbda29e5a9dbed1670b54bbbef1ebdb35ee2295aac1c10335e6480f94f090ac436107d3280b01285890632d4dc2980603d1b01006006050cc012070e6e517b2740128');
INSERT INTO public.job_puzzles VALUES (9, 0, '\x28b52ffd20bded0400a20a242990b5e9ffe0bb6eaddc14abbb4e5a73bdddea498aecdb1e3edfed26ef8f0b4e13e841ffbf802da5942918960a9068080e1e0609080488c3711725390a48c05556e39a26e95dbfaaa662e2bfbaab7f2626e29f8a6af5fe9b8b6b751a6d1b9d87ecf71adb9d56b7dffbffd6dff91bff3fc95a5b50d254b9876151032e6998c500bde7294b4181224671d14b9ca72020120300e6294a4b96230366');
INSERT INTO public.job_puzzles VALUES (9, 1, '\x28b52ffd20c51d050082ca242a90b5e9fffff3ba566e8ad567e233ea29ff15f3d6c464fccc79fbf39f2f9f968cda082c677720a59432059a962a1128781000100e1006104ce19e5555d47397c37a525641affb898afa3d9f71719393959779593919f9fcc5454dcdd555d5ccc4443cfe89adfbf8bc5efba9ddddcfffd9bd6ccc8cc6445d4eca260a0b50a2e631388ba7f038c839348c6b164689a0656012090400081244c4e5d152464d3828');
INSERT INTO public.job_puzzles VALUES (9, 2, '\x28b52ffd20bedd04009209222890c539f98babea5f68d8376287ad08fc825d006bdb062793b87b64fd5be5774bc43e4d9194524a0118a60bb104068ca032a008b02ad7d714b9c593bca8aa9cf426dd1474fdcccbbbab9b3f2f2ba7a6aaaef28f8c8b8af927e7a66626222632645ce41f37ff1f15b3c99685314512d54fc331519a7698d71e446b9c3614ba0fad39c8410480c8230600a6391e1000a15aea400892a14001');
INSERT INTO public.job_puzzles VALUES (9, 3, '\x28b52ffd20c2250500b20a252a80b7e933b0538eae0ecf941f390e68d281584d34d6fed3de766f99e02da336ff77834b06185829a5942918963a805838180208121a0a00d4f2ae2ab22467f0262b723995c45cdd898afa3d9f717193937575979779593919f9fcc545bd3e31118fbf23ebbe5eafddefee3efe7aecfe8fcf6b27326648f440d373aa07a20e9a639ac42d9aa6305ad29ad614c53d146f412810080400841926a6dcd1d23e5d5006');
INSERT INTO public.job_puzzles VALUES (10, 0, '\x28b52ffd20dea50500428b272c90b739d777b7be46bbb16f7ec9dee39fe97a8450bfdb2c99964d124d5ea6406ea8a1b74145623b6e99524a293921241625331b960bae8587c4e47280300c542e6254e4207800a3aa7212448004001ef677eb6eeee5fd97b7b5ffce56d6d55d5de55ff567e6e6b64d5b6e6a66244be6ff9bf993ffbf65ffc99bfaffa98fac31172a9202e29b2c2aa1715ea312dfa3681ccee238f72c180d7c2e2a18100407003e87921569cabd4565dd32e4e5ccac2d50');
INSERT INTO public.job_puzzles VALUES (10, 1, '\x28b52ffd20dc7d050032cb272d80b7e966209a05d5a2735446b73eb53323c30907a31ba7a75dfb8c02cc563435fb6a33175eb0459d95524a9902482d2897e5ff43aa4145c16040808890381058ed6195d42297e024cb6a935388060220ac7b5939b97bbfb8b9baab9bdb9daaaaa99888787c5ebf67e4ee4c4c54dc6e7d1eff4fb2f31ecfdfeb539f7d8c649c00a8a449e041d4552d38e6e1bca6b9c63c17e7710ea8611c48e3350d07050105002f45c0001028e7353a8332');
INSERT INTO public.job_puzzles VALUES (10, 2, '\x28b52ffd20dc75050062cb272c804bd2012632420370960fcfc084a3474c66a1c58a258d738e58f23382a40233defe91ffcb10e5a29452ca14080948882cd8f6c0a45058191c111b1f071d1213732412c49ec6a281a68945cdc503e1d024bfae6aeaafd653d4ccfc13f3d23f26221efa6cfb8c4eabf7f6cfc5453dbd3cbc4398787ff579adcedf89f7dd60b2000d12143d380d1291301816a508d8528bc23081b5ac36a098a694028d8a8904003db35f39062eb703e801');
INSERT INTO public.job_puzzles VALUES (11, 0, '\x28b52ffd20e6cd0500524b282d704bd301fcafaa484f3008ebcc47d39a010f11fcbb4194a70db8680be0ea357974502955159732624b29a54c01df70785c5cff3552212224478305c60b3218aae62c8972efb569c2510b93f53c8503abfbc73d9f9193959799d9b2656565c9909d9dbfb8c8c9b9baaaab9b9a8a898898a837b8ba8fddfa3c3ef3faf7b39be06296204111e59e0745150582822c8be3b444090010409266490694c6304d85c44308004e07017fe6030304952de780dcd5150a700128');
INSERT INTO public.job_puzzles VALUES (11, 1, '\x28b52ffd20da6d050032cb25298039e973c58c18a12f8e8b862fda181060c74dde8de8e62de7c5408480c66a05353b72fa9652a694029e48008078da4adc163a10815049ca99346aad446950cd01c5812c03c6c96c5dfbfeedf7f3158bc6a3e121223a64e8c8a8a8d8f3198fbf9bcd2fc1d3d7b533db4cd7997d662db3ef6b020fa2824944d228c88a482a0e8c83d170341e8b5a16a550a4b460547a3002160f0c0a010700186ee2ca3d45a559699a5318048b670e0a');
INSERT INTO public.job_puzzles VALUES (11, 2, '\x28b52ffd20e3bd0500028c282b804bd2017391344f31751cc3ddd2b62c4f5a296acd37cecee6c9c80f2db21cd386de7dc726802ea54c52a6b7f1007011d9ceb84b04a8c38401844601460305412d09043d4b4d18240b5281d2dab50d9d4ecbcb2766a6a25e9f9888783cb4dbefbf1f5e9e9a5a9d968676df676766b30fa25ddb35dfeeaebd6bf37d3edff709a2548585c83351904ae4a154300e6749488d93966640391c66514d1278a487054544060008c188c891d0d4c096093f6f8868a719');
INSERT INTO public.job_puzzles VALUES (12, 0, '\x28b52ffd20fbe50500d28c292a8039e933301f4d0799db69842d379950d608dbda90dbb9db12c34454e5854756b026e43d6029654a32053dbf811130f14061001c48442c90234530519244930793220be5f2a84c9ccb5aadd5b5d9f7edec8a454b4ba3cf777c3e2f31131311efeef0f2e9b4342cf6ec7cc6e3eff7ed7d6d36abb50999be5eafd7aad55e755d5bab47c8642a482048941e1508b200f13c8dc1824051d0702447a0a15838cd40524aa908078608002d23445db0920d18dc790cf48215feebca');
INSERT INTO public.job_puzzles VALUES (12, 1, '\x28b52ffd20f3bd050092cb262980a9e9333043d4a229fc20b80e321900677631b266e83dc96eabc615a801a79129353175905226295397f806c9610a88600006130a07a49642626bc1188db49843e1f13418cca335fb8cbed379bfe39f4ff47a6f71afd7cc4c555dddd5cdfd5e514f6fbd56a77f3f44c4bbf3d90893ef33faadd946dfd80ea6dd840514b1f534a0680142294731054bb2204ab3948144c02168102459241e18020a0081512200093707ee9c000140c02f03cf242565302f5006');
INSERT INTO public.job_puzzles VALUES (14, 0, '\x28b52ffd602d00c50600228f2e2a9037e99ff73feb217c9fdea1ba14ef3a74a36a6b7b66c32ec58b94a778a17608d15d9873524a99a44c01b650401031601bc2ae6000818788e501a508264a92686280499185727154268ccbae5fb7dbfd8ecfcbc3bbfb7f7b5999eff3d5191a1e0f31312f9f9695566ba9e9f5143555533331514fafa6a55667a5a561619dcfa7647cd7eeee77cb65339b6bd7b7f9b6efda76776d9b91513d903c205172541e108486e4349a462329164ed3348a80270125160ff4380e0c09010b00169c4853c780b59dcdc1b39a2f62220086edec026b6185b207');
INSERT INTO public.job_puzzles VALUES (13, 0, '\x28b52ffd600300550600924d2c2c8039e99c0433593d72a289034d46d924e6545b6eb4d52f64eeb64b84025b4105ead233519d84f352ca24650a089032301edb1577080784c8854540e380828281248aa2895425b2248d8a300c99e7627132bbbed169b55a1a1a5e9e9e3e9fa8a8a99a9a89897a7d1e11f1ffef7676773fbcb4741a0dedbecfcecc664736becfdfdd35df9dedda766d3edbfabe9fb0515da84093483d1768d22041a090246b2d87c1a3204192f3700496720c40d644c443080024c6485cb989aadd518ec59407c1a60c970b4001');
INSERT INTO public.job_puzzles VALUES (17, 0, '\x28b52ffd600700350600b24d2c2b9029e9ff8f57ce42e241ba68d1d19ea95f405b2adb483f877c09e91af2b2c81e8d78d447dca84b296592291940316041b18df18bc84078a0400200061790c9e32c88255a501459b0ac68d2507148220a955ddb7c9fcfd0d069b55a5a5eaf978787bfdf1d22262a6a66a6a2625e9e5e9f47434b53abd3e8b3fbfd3733bb6fb39dcbd9766dd7e6effabe5d7fd7b77b705165809e47b41c92e7e130c1a455d06894d324955202a31a8c52c959041512100107003b0237ef14350002e84938e59e3c51a0');
INSERT INTO public.job_puzzles VALUES (18, 0, '\x28b52ffd605d01e50a008654413370c54907fcffa95c20d511c67d9ebb836219f902000ab725475bbda9f96d29fffaad0531a21105d9a20425423094524a29650a360029003c00b7bff2b9fd6eb7237677df7ec7775ff7efd63d7d98212e944ab526194a4502000479501425510b2b5a0f532441260782e49024cfe6227b3e1b1fe3e29e9ea2e6e6eaaeae6a6a6e32322e2a666622e2e1e5a9a9ededb1f1f97b7d5a1a1e7f012b9212d6038a16a420f16cd6c2a0c221e3ff80430c820302056b030c022c1a8a64593ad5ba5418aab32a4d046792c14c9ceedf7e3f43c3cb4bcbeb03dc08d05080a2f1d4535bdbdb4cd6d55d5ee665e5cb53544cc4433bb3db3ff1c1777723765f374620d392441c0f28b2a62200c095375bb013a2cc2c0d10f702daa14ef6583b3be9cbe2eec2889701102085c08a40d2ca177582c44ed3a6b118e7f347eb9a66b0dad504615b595e764e00012f3570cf516080146339022090953c28598102');
INSERT INTO public.job_puzzles VALUES (20, 0, '\x28b52ffd2064210300919cb8393833646337386161376137656266633330656133353862ab736c69746865726c696e6b0202c408ffff0100ffff0000c40c00000100010100010000ffffa4626f7468a470757265a5636f756e74a465617379cb3fc2b020c49ba5e39403021f00');
INSERT INTO public.job_puzzles VALUES (20, 1, '\x28b52ffd206e710300919cb8616238363966623130666132373466343662663234383465ab736c69746865726c696e6b0202c40802000200ffffffffc414000001000200020102020102000200010000ffffa4626f7468a470757265a77061747465726ea465617379cb3ff0872b020c49ba9403021f01');
INSERT INTO public.job_puzzles VALUES (20, 2, '\x28b52ffd603600fd060012cd3131804b733c6cc4c34192200d4b6787bd9f96364f2e68bb7d13f7c7f69484883689139a4da4c8ee6e002b27a8782152db29a5044e371ba682e34001b3b1bcbb906f79f95f560e491e27452b2825f77a3dd31445d3e3049c6e368884858c8b828c865d2895c4c0f7ffbf0f1851119a66b5a0675eb2a234ce3ac92a791c80d3cd6680d1f1c040a18160e160a1de61996b1aad4c7876a974118d52bbff65e6e66eeeed65c8b7cdf2ff7fc0d7dd804926994734c9c49289f38ae484d59fe99344450b521685f2f1b88807004f63030d0432f8674656684000064e60bd2005');
INSERT INTO public.job_puzzles VALUES (20, 5, '\x28b52ffd206a510300919cb8326639333431633063323138396136343465383161613237ab736c69746865726c696e6b0202c40803000300ffffffffc4100000010002000201010100010000ffffa4626f7468a470757265a77061747465726ea465617379cb3fee8f5c28f5c28f9403021f15');
INSERT INTO public.job_puzzles VALUES (20, 6, '\x28b52ffd604200350700728d3231804b739c0b3f919596d646978688adbd43c0800bd3883c69ade1f76c6e2292d1a2eb640ad922bb70c712f8b7108a4c29050600158e7e16ca4183017236a04ba452491f89f83ab92c0816e0ba5d09299ccef32ec5f9d3f44829fa3331da324d3620245c586030f31270fbf62d2fd7e8016795d1dd911affc7a1acee0fdfb28157e1e867c9b8038a8bca802e0b14fa9ae47a0ca396c45f154ba3b049d5ba6e97b7b7b99b7b7b79b780db0ee0ba152415e47a0aab209489c84c0d53239d1346f0a3d430124aa770cb1e0209006a1cc106c2b86b0cd08061dd08011cb05e7240a60d4e0f');
INSERT INTO public.job_puzzles VALUES (21, 0, '\x28b52ffd20bdf5040092c9222a90a7e9ff57bfd714be5e7569e7bd9dec9246aa688965439cacb532273d6ab836464dfcaf2ac62da594296ea90619c1418191352c180602dcbba8c94910c2ab2c804b12883cd7afa9aa9bfb2b2666fea9a898883faeffddd5cdc5b53a8db68d0accb8bf9bd5ab771aff056bcd414d8fea3d108b4a4030d05b9c4669384681a2c42d5193489c48593828080600ca14935b9bd22e26c24abb210028');
INSERT INTO public.job_puzzles VALUES (21, 1, '\x28b52ffd20bde50400228a232a90a7e9efb8ed5e2cd33f5d184df576eb55fd5dd112cb8638d966cb4c837ab3a9010327767bd9524a9902b8520d1e18061c1049c3628120c03d2a82dcc34078d204403d029186fa775755357fdddcd44ccc5f3111f147c5f5fe9b8b6b751a6d1b9d5645e5f51bf7f7b2aef5771aaf546b3922e821bd063245098d84a22c8e31acb5e71287698c258cd31685838204003905030c56da9900ca');
INSERT INTO public.job_puzzles VALUES (22, 0, '\x28b52ffd600b018d090046d43e2f80c5190e7311eb94a341230785a558d6060140a45942d85e9e257b7f0b90eb4215ed46bb0d1fc50400f64b29939432360028003c00f7e1dd1d9e2f4f1f19d3df89a6bfa5d90e6ff785cc06344caccb0132492a130c277218384d154dd574e05451d438a4ea79260a7391080c14bfa6aa6eae17f7d6d6d4d26c68677686664bfb3353adbf9a9ea23a6d3bffbc4423221a13f501f7ffaba59dd9d0ee91a8a6e069400dc941395045411ad503395083b9eca22d9188000f08cf2664482a560591584c2c294255501685225dd4c5755901028bb600205888098501a3edc4bcfcf110d1e7df979798ced4ffeef0b7bdc5f5e6eaaa6aaa15f5ccee917916004058e229d586ba8db134c6e7100b38de59030240001018ee909b29106011c21a091801b99463a025582da610c018ab4119');
INSERT INTO public.job_puzzles VALUES (23, 0, '\x28b52ffd20c60d0500824a242980a9e9f391d1929c5c33c5ec87320c329a9a13ed389dbfdb1631218b1c9082bd337072d820a54c3205563c17262408d8a200422022615a9c454155d41a9c5421580d1531eb3d1b8d78fc9f99f94445f57a71afd7dc5cddd5cd4dbd7e7151ad4e4cbc6fb407aedb7e3edb69fbbeff8c6bf700721ec93594f34c0e01070093240983280b3b1a6314c519b486180f0c0a0105002000905ab3b1407c16a00c');
INSERT INTO public.job_puzzles VALUES (23, 1, '\x28b52ffd20b6c50400224921288035ea73113300ea9f6100cfc08f4a10e9b5b107363f9ceb59486cf13bd106153058fd23b794290517a42e068f0aca06020e020aab81da356194d3801596d0a08b7a5a8cf6fd3f33f37ab5f37abfe9d2a973ea7473bf7757abb2d931da31a6ef5bfd684db65dc414491584ae48b21ccb823ca75198a5803c881860f312c2a33c0c00230b060037471d35a066de953672e2380365');
INSERT INTO public.job_repeats VALUES (7, '7858695d3e31ede56682e97f');
INSERT INTO public.job_repeats VALUES (7, 'f5e1aee36ed571956fbaffdb');
INSERT INTO public.job_repeats VALUES (7, '3c86b4ed021c1c10a280cc07');
INSERT INTO public.job_repeats VALUES (7, 'b8b36e8150b4f8a4cd98ff3b');
INSERT INTO public.job_repeats VALUES (7, '966125e50fd2f7cd0933da75');
INSERT INTO public.job_repeats VALUES (7, 'ee95934ff2b7c8bf97143fff');
INSERT INTO public.job_repeats VALUES (7, '4d1e0056e87111f4a7bca06c');
INSERT INTO public.job_repeats VALUES (7, 'e8d5a055f8e2748c473808b9');
INSERT INTO public.job_repeats VALUES (7, 'b52cbab6a23caa87d1e6265d');
INSERT INTO public.job_repeats VALUES (7, '567c97c33579231b04b49d3d');
INSERT INTO public.job_repeats VALUES (7, '42499b607c470d73fa3486c2');
INSERT INTO public.job_repeats VALUES (7, '8375977f04fda0c6c48970c4');
INSERT INTO public.job_repeats VALUES (7, '769ea9146c714f7e8e029194');
INSERT INTO public.job_repeats VALUES (7, 'a466eea16d6187c25f98477d');
INSERT INTO public.jobs VALUES (2, 'generate', '', 2, 2, 3, 2, false, 4, NULL, NULL, 'done', NULL, 16, 16, 4, 2, '{"off_target": 12, "accepted": 4}', '{"draw": 0.007249424000000011, "ladder": 0.003084933999999994, "proof": 0.0005416549999999985, "measure": 0.0004209400000000016}', '{"proof": [4, 0, 88], "count": [1, 0, 62], "loop": [1, 0, 53], "pattern": [1, 0, 22], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586032.436418, 1798586032.436418, 0, 1798586032.909458, 1798586032.909458, 1798586032.909458, NULL, 9, 0, '[]', 'vm-17539-92c0');
INSERT INTO public.jobs VALUES (1, 'generate', '', 1, 1, 3, 2, false, 5, NULL, NULL, 'done', NULL, 5, 5, 5, 0, '{"accepted": 5}', '{"draw": 0.0013325199999999968, "proof": 0.0008690719999999985, "grade": 0.000647525000000003, "measure": 0.0008011310000000035}', '{"proof": [5, 0, 27], "deg": [1, 0, 1804], "chain": [1, 0, 6], "reach": [1, 0, 5], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586031.227334, 1798586031.227334, 0, 1798586031.664046, 1798586031.664046, 1798586031.664046, NULL, 4, 0, '[]', 'vm-17523-8ec8');
INSERT INTO public.jobs VALUES (6, 'generate', '', 6, 24, 3, 2, false, 3, NULL, NULL, 'done', NULL, 4, 4, 3, 1, '{"capped": 1, "accepted": 3}', '{"draw": 0.00021529999999998772, "ladder": 0.0003731429999999994, "grade": 0.0010503530000000039, "proof": 0.00016705800000000465, "measure": 0.00015857499999999414}', '{"proof": [4, 1, 8], "deg": [2, 2, 10], "chain": [2, 0, 0], "reach": [2, 0, 0], "probe": [2, 0, 0]}', '[]', 0, '{}', 0, 1798586033.719337, 1798586033.719337, 0, 1798586034.330003, 1798586034.330003, 1798586034.330003, NULL, 4, 0, '[]', 'vm-17559-542f');
INSERT INTO public.jobs VALUES (3, 'generate', 'Pfade für alle', 3, 21, 3, 2, false, 14, NULL, NULL, 'done', NULL, 14, 14, 14, 0, '{"accepted": 14}', '{"draw": 0.0014744539999999966, "ladder": 0.003901278999999997, "grade": 0.0008972450000000083, "proof": 0.00044395700000000524, "measure": 0.0003841009999999978}', '{"proof": [14, 0, 0], "deg": [1, 0, 23], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586033.7064, 1798586033.7064, 0, 1798586034.356942, 1798586034.356942, 1798586034.356942, NULL, 6, 0, '[]', 'vm-17559-542f');
INSERT INTO public.jobs VALUES (9, 'submit', '', NULL, NULL, 3, 2, false, 9, NULL, NULL, 'done', NULL, 9, 9, 4, 0, '{"accepted": 4, "duplicate": 1, "none": 2, "multiple": 2}', '{"proof": 0.014960908999999998, "grade": 0.0032648350000000007, "measure": 0.00027717099999999967}', '{"proof": [9, 0, 44], "deg": [1, 0, 59], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 4, '{"none": 2, "multiple": 2}', 0.002004488999999998, 1798586037.626368, 1798586037.626404, 0, 1798586038.431166, 1798586038.431166, 1798586038.431166, NULL, 8, 0, '[]', 'vm-17710-43ed');
INSERT INTO public.jobs VALUES (7, 'generate', '', 7, 21, 3, 2, false, 16, NULL, NULL, 'done', NULL, 16, 16, 16, 0, '{"accepted": 16}', '{"draw": 0.0012208040000000059, "ladder": 0.0005541680000000007, "grade": 0.0006492279999999982, "proof": 0.0002975009999999917, "measure": 0.0002760699999999998}', '{"proof": [16, 0, 0], "deg": [1, 0, 23], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586035.165959, 1798586035.165959, 0, 1798586035.595618, 1798586035.5807, 1798586035.595618, NULL, 5, 0, '[]', 'vm-17582-fa73');
INSERT INTO public.jobs VALUES (14, 'top_up', '', 17, 326120657304, 3, 2, false, 1, NULL, NULL, 'done', NULL, 3, 3, 1, 0, '{"off_target": 2, "accepted": 1}', '{"draw": 0.0018154580000000024, "ladder": 0.0009663789999999998, "proof": 0.00031518900000000044, "measure": 0.0006484539999999997}', '{"proof": [1, 0, 24], "count": [1, 0, 58], "loop": [1, 0, 28], "pattern": [1, 0, 4], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586047.833286, 1798586047.83329, 0, 1798586048.381634, 1798586048.338322, 1798586048.381634, NULL, 5, 0, '[]', 'vm-17988-a287');
INSERT INTO public.jobs VALUES (17, 'aim', '', 18, 651780797711, 3, 2, false, 8, NULL, NULL, 'done', NULL, 8, 8, 1, 0, '{"off_target": 7, "accepted": 1}', '{"draw": 0.003774442999999992, "ladder": 0.005808616000000013, "proof": 0.0002942469999999975}', '{"proof": [1, 0, 50]}', '[]', 2, '{"off_target": 2}', 0.002302520000000001, 1798586048.679329, 1798586048.679333, 0, 1798586048.848398, 1798586048.848398, 1798586048.848398, '[[2.975, 3.025, 8]]', 5, 0, '[]', 'vm-17988-3ef5');
INSERT INTO public.jobs VALUES (5, 'generate', 'Capped', 5, 23, 3, 2, true, 3, NULL, NULL, 'done', NULL, 11, 11, 3, 4, '{"capped": 8, "accepted": 3}', '{"draw": 0.0020190860000000033, "ladder": 0.0009966209999999823, "proof": 0.00024935200000001864, "measure": 0.00034705500000000583}', '{"proof": [11, 8, 0], "count": [3, 3, 0], "loop": [3, 0, 0], "pattern": [3, 0, 0], "corner": [3, 0, 0], "colour": [3, 0, 0], "probe": [3, 0, 0]}', '[]', 0, '{}', 0, 1798586033.716107, 1798586033.716107, 0, 1798586034.379539, 1798586034.379539, 1798586034.379539, NULL, 5, 0, '[]', 'vm-17559-542f');
INSERT INTO public.jobs VALUES (4, 'generate', '', 4, 22, 3, 2, false, 20, NULL, NULL, 'done', NULL, 21, 21, 20, 1, '{"accepted": 20, "off_target": 1}', '{"draw": 0.004534933999999987, "ladder": 0.002669640000000025, "proof": 0.004331690999999999, "measure": 0.0007567740000000017}', '{"proof": [20, 0, 426], "count": [2, 0, 266], "loop": [2, 0, 141], "pattern": [2, 0, 9], "corner": [2, 0, 2], "colour": [2, 0, 2], "probe": [2, 0, 0]}', '[]', 0, '{}', 0, 1798586033.71194, 1798586033.71194, 0, 1798586034.410127, 1798586034.410127, 1798586034.410127, NULL, 6, 0, '[]', 'vm-17559-542f');
INSERT INTO public.jobs VALUES (15, 'aim', '', 18, 187246177267, 3, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 0, 0, '{"off_target": 2}', '{"draw": 0.002008547999999999, "ladder": 0.002719314000000004}', '{}', '[]', 2, '{"off_target": 2}', 0.004727862000000003, 1798586048.479299, 1798586048.479302, 0, 1798586048.590173, 1798586048.590173, 1798586048.590173, '[[2.975, 3.025, 2]]', 3, 0, '[]', 'vm-17988-5493');
INSERT INTO public.jobs VALUES (12, 'generate', '', 15, 4, 3, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.0021007719999999973, "ladder": 0.0014650980000000015, "proof": 0.0003425889999999973, "measure": 0.0005981789999999973}', '{"proof": [2, 0, 79], "count": [1, 0, 190], "loop": [1, 0, 98], "pattern": [1, 0, 13], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586041.36849, 1798586041.36849, 0, 1798586042.018798, 1798586041.957822, 1798586042.018798, NULL, 4, 0, '[]', 'vm-17792-e7d5');
INSERT INTO public.jobs VALUES (10, 'top_up', 'numberlink 6x5, style classic, pairs 4-6', 13, 405694848877, 3, 2, false, 3, 1800, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.0011925220000000014, "proof": 0.0006619819999999985, "grade": 0.0004878759999999982, "measure": 0.0004892870000000014}', '{"proof": [3, 0, 0], "deg": [1, 0, 388], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586039.240537, 1798586039.24054, 0, 1798586039.782077, 1798586039.782077, 1798586039.782077, NULL, 6, 0, '[]', 'vm-17729-37d8');
INSERT INTO public.jobs VALUES (8, 'generate', '', 4, 3, 3, 2, false, 3, NULL, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.0021759799999999975, "ladder": 0.0008151119999999998, "proof": 0.0003807470000000042, "measure": 0.0004972589999999999}', '{"proof": [3, 0, 93], "count": [1, 0, 689], "loop": [1, 0, 321], "pattern": [1, 0, 0], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586036.420192, 1798586036.420192, 0, 1798586036.917346, 1798586036.917346, 1798586036.917346, NULL, 5, 0, '[]', 'vm-17622-1cd9');
INSERT INTO public.jobs VALUES (13, 'top_up', '', 16, 450585256726, 3, 2, false, 1, NULL, NULL, 'done', NULL, 5, 5, 1, 1, '{"off_target": 4, "accepted": 1}', '{"draw": 0.0021923650000000017, "ladder": 0.003355668000000006, "proof": 0.000324352, "measure": 0.0005843570000000006}', '{"proof": [1, 0, 20], "count": [1, 0, 93], "loop": [1, 0, 38], "pattern": [1, 0, 3], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586047.826287, 1798586047.82629, 0, 1798586048.397246, 1798586048.363409, 1798586048.397246, NULL, 6, 0, '[]', 'vm-17988-a287');
INSERT INTO public.jobs VALUES (11, 'top_up', 'slitherlink 6x5 easy, symmetric', 14, 845187417581, 3, 2, false, 3, 3599.997168333, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.0018088889999999976, "ladder": 0.0006931700000000034, "proof": 0.0004055629999999977, "measure": 0.0005842279999999991}', '{"proof": [3, 0, 19], "count": [1, 0, 19], "loop": [1, 0, 9], "pattern": [1, 0, 0], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586039.836031, 1798586039.836035, 0, 1798586040.182339, 1798586040.182339, 1798586040.182339, NULL, 6, 0, '[]', 'vm-17729-673f');
INSERT INTO public.jobs VALUES (16, 'aim', '', 19, 778817897946, 3, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 0, 0, '{"off_target": 2}', '{"draw": 0.0007482029999999994, "ladder": 0.00029483799999999866}', '{}', '[]', 2, '{"off_target": 2}', 0.001043040999999998, 1798586048.490868, 1798586048.490872, 0, 1798586048.624464, 1798586048.624464, 1798586048.624464, '[[3.975, 4.025, 2]]', 4, 0, '[]', 'vm-17988-5493');
INSERT INTO public.jobs VALUES (18, 'aim', '', 19, 688596461713, 3, 2, false, 8, NULL, NULL, 'done', NULL, 8, 8, 2, 0, '{"off_target": 6, "accepted": 2}', '{"draw": 0.0028753439999999915, "ladder": 0.0073408620000000105, "proof": 0.0003821389999999966}', '{"proof": [2, 0, 136]}', '[]', 0, '{}', 0, 1798586048.687788, 1798586048.687791, 0, 1798586048.872503, 1798586048.872503, 1798586048.872503, '[[3.975, 4.025, 8]]', 4, 0, '[]', 'vm-17988-3ef5');
INSERT INTO public.jobs VALUES (19, 'aim', '', 19, 538077638208, 3, 2, false, 30, NULL, NULL, 'done', NULL, 30, 30, 0, 0, '{"off_target": 30}', '{"draw": 0.012690985999999987, "ladder": 0.012630568000000002}', '{}', '[]', 30, '{"off_target": 30}', 0.02532155399999999, 1798586048.923353, 1798586048.923356, 0, 1798586049.068163, 1798586049.068163, 1798586049.068163, '[[3.975, 4.025, 30]]', 5, 0, '[]', 'vm-17988-3c5f');
INSERT INTO public.jobs VALUES (21, 'generate', '', 3, 5, 3, 2, false, 8, NULL, NULL, 'cancelled', NULL, 2, 2, 2, 6, '{"accepted": 2}', '{"draw": 0.0012498979999999993, "ladder": 0.0005733020000000012, "grade": 0.0005185310000000026, "proof": 0.0002678579999999958, "measure": 0.0003039020000000017}', '{"proof": [2, 0, 0], "deg": [1, 0, 59], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586053.449833, 1798586054.858705, 2, 1798586054.87012, 1798586054.858705, 1798586055.503994, NULL, 7, 0, '[]', NULL);
INSERT INTO public.jobs VALUES (20, 'generate', '', 20, 31, 3, 2, false, 100, NULL, NULL, 'short', 'gave up after 623 candidates in a row brought no new puzzle, 618 of them duplicate: this recipe has few puzzles left, so use a larger size or a looser recipe', 2187, 2187, 9, 1944, '{"accepted": 9, "duplicate": 2157, "needs_guess": 21}', '{"draw": 0.08869596099999971, "ladder": 0.03061308999999979, "proof": 0.022003342999999946, "measure": 0.019985279000000078}', '{"proof": [2169, 0, 6968], "count": [435, 0, 2471], "loop": [435, 0, 1765], "pattern": [435, 0, 0], "corner": [435, 0, 0], "colour": [435, 0, 0], "probe": [435, 0, 0]}', '[]', 623, '{"duplicate": 618, "needs_guess": 5}', 0.041301285382201486, 1798586051.985315, 1798586051.985315, 0, 1798586052.73772, 1798586052.73772, 1798586052.73772, NULL, 6, 0, '[]', 'vm-18033-0360');
INSERT INTO public.jobs VALUES (22, 'generate', '', 21, 6, 3, 2, false, 14, NULL, NULL, 'open', NULL, 36, 9, 2, 5, '{"capped": 7, "accepted": 2}', '{"draw": 0.0017276790000000097, "proof": 0.0010189470000000027, "grade": 0.0004281269999999969, "measure": 0.0004924720000000007}', '{"proof": [9, 7, 0], "deg": [1, 1, 0], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586056.19017, 1798586058.19589, 2, 1798586058.660527, 1798586058.19589, NULL, NULL, 10, 0, '[]', 'vm-18074-f074');
INSERT INTO public.jobs VALUES (23, 'generate', '', 22, 7, 3, 2, false, 14, NULL, NULL, 'open', NULL, 14, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.006229006000000002, "ladder": 0.0007438560000000011, "proof": 0.00026099699999999545, "measure": 0.0004449109999999992}', '{"proof": [2, 0, 0], "count": [1, 0, 0], "loop": [1, 0, 0], "pattern": [1, 0, 0], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798586059.494401, 1798586061.407297, 2, 1798586061.962448, 1798586061.407297, NULL, NULL, 9, 0, '[]', 'vm-18118-0289');
INSERT INTO public.jobs VALUES (24, 'submit', '', NULL, NULL, 3, 2, false, 9, NULL, NULL, 'open', NULL, 9, 0, 0, 0, '{}', '{}', '{}', '[]', 0, '{}', 0, 1798586062.945489, 1798586063.564573, 0, 1798586064.156622, 1798586063.564573, NULL, NULL, 4, 0, '[]', 'vm-18151-ba6c');
INSERT INTO public.jobs VALUES (25, 'top_up', 'numberlink 7x6, rule fill, min_length 4', 28, 94882142230, 3, 2, false, 6, NULL, NULL, 'open', NULL, 6, 0, 0, 0, '{}', '{}', '{}', '[]', 0, '{}', 0, 1798586065.117585, 1798586065.117588, 0, 1798586065.131919, 1798586065.117588, NULL, NULL, 3, 0, '[]', NULL);
INSERT INTO public.nights VALUES (1, 'nightly', 1798586039.2195, 'filled', 3600, NULL, '[]', '[{"job_id": 10, "title": "numberlink 6x5, style classic, pairs 4-6", "made": 3, "candidates": 3, "proofs": 3, "cap_hits": 0, "cpu_seconds": 0.0028316669999999995, "fault": null}, {"job_id": 11, "title": "slitherlink 6x5 easy, symmetric", "made": 3, "candidates": 3, "proofs": 3, "cap_hits": 0, "cpu_seconds": 0.0034918499999999977, "fault": null}]', NULL, 1798586039.2259, 1798586040.246947, '{"numberlink 6x5, style classic, pairs 4-6": 3, "slitherlink 6x5 easy, symmetric": 3}');
INSERT INTO public.nights VALUES (2, 'interrupted', NULL, 'open', NULL, NULL, '[{"options": {"style": "pure", "rule": "fill", "kind": "numberlink", "width": 7, "height": 6, "difficulty": null, "cap": 300000, "pairs": null, "min_length": 4}, "keep": 6}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "medium", "cap": 300000, "symmetric": false, "min_clues": 0.4}, "keep": 6}]', '[]', 25, 1798586065.09936, NULL, '{"numberlink 7x6, rule fill, min_length 4": 6, "slitherlink 6x5 medium, min_clues 0.4": 2}');
INSERT INTO public.outcome_totals VALUES (1, 'accepted', 5);
INSERT INTO public.outcome_totals VALUES (2, 'off_target', 12);
INSERT INTO public.outcome_totals VALUES (2, 'accepted', 4);
INSERT INTO public.outcome_totals VALUES (6, 'capped', 1);
INSERT INTO public.outcome_totals VALUES (6, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (4, 'off_target', 1);
INSERT INTO public.outcome_totals VALUES (5, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (5, 'capped', 8);
INSERT INTO public.outcome_totals VALUES (7, 'accepted', 16);
INSERT INTO public.outcome_totals VALUES (4, 'accepted', 23);
INSERT INTO public.outcome_totals VALUES (8, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (8, 'duplicate', 1);
INSERT INTO public.outcome_totals VALUES (10, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (9, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (11, 'none', 1);
INSERT INTO public.outcome_totals VALUES (9, 'multiple', 1);
INSERT INTO public.outcome_totals VALUES (12, 'none', 1);
INSERT INTO public.outcome_totals VALUES (8, 'multiple', 1);
INSERT INTO public.outcome_totals VALUES (13, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (14, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (15, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (17, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (17, 'off_target', 2);
INSERT INTO public.outcome_totals VALUES (16, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (16, 'off_target', 4);
INSERT INTO public.outcome_totals VALUES (18, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (18, 'off_target', 9);
INSERT INTO public.outcome_totals VALUES (19, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (19, 'off_target', 38);
INSERT INTO public.outcome_totals VALUES (20, 'accepted', 9);
INSERT INTO public.outcome_totals VALUES (20, 'duplicate', 2157);
INSERT INTO public.outcome_totals VALUES (20, 'needs_guess', 21);
INSERT INTO public.outcome_totals VALUES (3, 'accepted', 16);
INSERT INTO public.outcome_totals VALUES (21, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (21, 'capped', 7);
INSERT INTO public.outcome_totals VALUES (22, 'accepted', 2);
INSERT INTO public.pack_puzzles VALUES (1, 0, '0290da7cf434538864abb87d', 'slitherlink', 5, 5, '\x02000300ffff0200ffffffff0300ffffffffffffffffffffffffffff0200ffffffffffffffffffff030001000300ffff0100', '\x00000100020002010101010202020302030103000400050005010401040205020503050404040403030302030204030403050205010500050004010401030003000200010000ffff', 'both', 'pure', 'pattern', 'easy', 0.894, 3, 2, 3, 0);
INSERT INTO public.pack_puzzles VALUES (1, 1, '909e6d8c128f52c7d91e71c6', 'slitherlink', 5, 5, '\xffff0200ffff0100ffffffffffff0200ffff0100ffff0300ffffffff02000200ffffffff0300ffff0300ffff0200ffffffff', '\x00000100020003000400050005010502050305040505040503050205020401040105000500040003010301020202020303030304040404030402030203010201010100010000ffff', 'both', 'pure', 'colour', 'hard', 4.479, 3, 2, 3, 2);
INSERT INTO public.pack_puzzles VALUES (1, 2, '332c341f47d2b9284daf9a71', 'slitherlink', 5, 5, '\xffff0200ffffffffffff0200ffff0200020002000100ffff0100ffff01000100ffff0100ffffffff0200ffffffff0300ffff', '\x0000010002000300030102010101010202020302040204010400050005010502050305040404040503050304020402050105000500040003000200010000ffff', 'both', 'pure', 'probe', 'expert', 6.069, 3, 2, 3, 1);
INSERT INTO public.pack_puzzles VALUES (2, 0, '34ef0763e80e47b24c750c0a', 'numberlink', 7, 6, '\x01000200ffff0300ffffffff0300ffffffffffffffffffffffffffff04000100ffff0500ffff0600ffffffffffffffff0600ffff0200ffffffff0500ffffffffffffffff0400ffffffffffff0700ffffffff0700', '\x0000000101010102ffff0100020002010301040105010601060206030503ffff0300040005000600ffff00020003000400050105020502040304040405040604ffff03020202020301030104ffff0502040204030303ffff0305040505050605ffff', 'fill', 'classic', 'chain', 'easy', 0.734, 3, 2, 1, 0);
INSERT INTO public.pack_puzzles VALUES (2, 1, '2c9baa94f863f7a0589b2ad6', 'numberlink', 7, 6, '\xffff0100ffffffff0200ffff0300ffff0200ffffffff0400ffff0100ffff0400ffffffff0300ffffffffffffffffffffffffffffffffffff05000600ffffffffffff06000500ffffffffffffffffffffffffffff', '\x0100000000010002000301030203030304030503060306020601ffff04000300020002010101ffff06000500050105020402ffff04010301030202020102ffff000400050105020503050405050506050604ffff01040204030404040504ffff', 'fill', 'classic', 'chain', 'easy', 1.676, 3, 2, 1, 1);
INSERT INTO public.pack_puzzles VALUES (2, 2, 'e01b899802099f39e778019e', 'slitherlink', 5, 5, '\xffffffff0200ffffffffffff0300ffffffff0300ffff0000ffffffff03000300ffffffffffffffffffffffff01000100ffff', '\x000001000200030003010401050105020402040305030504050504050305020501050005000400030103010402040203030303020202020101010102000200010000ffff', 'both', 'pure', 'pattern', 'easy', 0.907, 3, 2, 22, 1);
INSERT INTO public.pack_puzzles VALUES (2, 3, '0066f8065ff8c15e8217c003', 'slitherlink', 5, 5, '\xffffffff01000300ffff0100ffffffff0100ffffffff0100ffff0200ffff02000000ffff00000300ffffffff0300ffffffff', '\x0000010001010201020202030303030203010300040004010501050204020403050305040404040503050304020402050105010400040003000200010000ffff', 'both', 'pure', 'pattern', 'easy', 1.616, 3, 2, 22, 2);
INSERT INTO public.pack_puzzles VALUES (3, 0, 'aa55058676b12a6d39782d4e', 'slitherlink', 5, 5, '\xffffffffffffffffffffffffffffffffffff0200ffff0200ffff0200ffff0200ffffffffffffffff01000300020000000100', '\x0000010002000300040004010501050205030504040404030402030203010201010101020202020303030304020402050105010401030003000200010000ffff', 'both', 'pure', 'loop', 'easy', 0.235, 3, 2, 22, 7);
INSERT INTO public.pack_puzzles VALUES (3, 2, '3c86b4ed021c1c10a280cc07', 'numberlink', 5, 5, '\xffff0100ffffffff0200ffff0300020004000500ffffffff0300ffffffffffff05000400ffffffff0100ffffffffffffffff', '\x010000000001000200030004ffff0400030002000201ffff010101020202ffff0301030203030203ffff04010402040304040304020401040103ffff', 'both', 'pure', 'chain', 'easy', 0.309, 3, 2, 21, 2);
INSERT INTO public.pack_puzzles VALUES (3, 3, 'e8d5a055f8e2748c473808b9', 'numberlink', 5, 5, '\x0100ffff0100ffff0200ffffffffffff02000300ffff0400ffffffffffffffffffffffffffff040003000500ffffffff0500', '\x000001000200ffff040003000301ffff0401040203020202020101010001000200030004ffff01020103020303030403ffff0104020403040404ffff', 'both', 'pure', 'chain', 'easy', 0.374, 3, 2, 21, 7);
INSERT INTO public.pack_puzzles VALUES (3, 4, '7858695d3e31ede56682e97f', 'numberlink', 5, 5, '\xffffffffffffffffffffffff0100ffff02000300ffff04000100ffff0200ffffffffffff0500ffffffff0300ffff04000500', '\x010102010202ffff030103020402ffff04010400030002000100000000010002000300040104ffff01020103020302040304ffff030304030404ffff', 'both', 'pure', 'chain', 'easy', 0.754, 3, 2, 21, 0);
INSERT INTO public.pack_puzzles VALUES (3, 5, 'cc5a57a82fafc96b24523887', 'slitherlink', 5, 5, '\x0300ffffffff0300ffff0300ffff0000ffffffff0200ffffffffffffffffffffffffffff0300ffff03000100ffffffff0300', '\x0000010002000300030104010400050005010502050305040505040504040403030303040204020301030104010500050004000300020102010100010000ffff', 'both', 'pure', 'pattern', 'easy', 0.759, 3, 2, 22, 3);
INSERT INTO public.pack_puzzles VALUES (3, 6, '98dfd0aa823eaf564f4ba7a3', 'slitherlink', 5, 5, '\xffffffff0300ffff03000200ffff0000ffffffffffff0300ffffffffffffffffffff00000200ffffffff0300ffff03000300', '\x0000010001010201020003000301040104000500050105020402030203030403050305040505040504040304030502050204010401050005000400030103020302020102000200010000ffff', 'both', 'pure', 'pattern', 'easy', 0.762, 3, 2, 22, 4);
INSERT INTO public.pack_puzzles VALUES (3, 7, 'ee95934ff2b7c8bf97143fff', 'numberlink', 5, 5, '\xffff01000200ffff0300ffffffffffff03000400ffff0200ffff0500ffffffff0500ffff0100ffffffffffffffffffff0400', '\x0100000000010002000300040104020403040303ffff0200020101010102ffff040003000301ffff0401040204030404ffff0302020202030103ffff', 'both', 'pure', 'chain', 'easy', 0.787, 3, 2, 21, 5);
INSERT INTO public.pack_puzzles VALUES (3, 8, '966125e50fd2f7cd0933da75', 'numberlink', 5, 5, '\x0100ffffffffffff0100ffff02000300ffff0400ffffffff0500ffffffffffffffff0300ffffffff0200ffff05000400ffff', '\x00000100020003000400ffff01010001000200030004ffff02010301030203030203ffff04010402040304040304ffff02020102010301040204ffff', 'both', 'pure', 'chain', 'easy', 0.789, 3, 2, 21, 4);
INSERT INTO public.pack_puzzles VALUES (3, 9, 'f5e1aee36ed571956fbaffdb', 'numberlink', 5, 5, '\x0100ffff02000300ffffffffffff0400ffffffffffffffff02000400ffffffffffffffff0100ffff0300ffffffffffffffff', '\x0000000100020003010302030303ffff02000100010101020202ffff0300040004010402040304040304020401040004ffff020103010302ffff', 'both', 'pure', 'chain', 'easy', 0.897, 3, 2, 21, 1);
INSERT INTO public.pack_puzzles VALUES (3, 10, '60263f545aa53e8928007e8a', 'slitherlink', 5, 5, '\x0200ffffffffffffffffffffffffffff02000100ffff00000100ffffffff0300020001000200ffffffffffffffffffffffff', '\x00000100020003000301040104000500050105020503050405050405030502050105000500040003010301040204030404040403040203020202020101010102000200010000ffff', 'both', 'pure', 'pattern', 'easy', 1.073, 3, 2, 22, 8);
INSERT INTO public.pack_puzzles VALUES (3, 11, 'b52cbab6a23caa87d1e6265d', 'numberlink', 5, 5, '\xffff01000200ffff0300ffffffff0400ffffffffffffffff0200ffffffffffffffff040005000300ffffffff0100ffff0500', '\x01000000000100020003000401040204ffff02000300030103020202ffff0400040104020403ffff02010101010201030203ffff030303040404ffff', 'both', 'pure', 'chain', 'easy', 1.319, 3, 2, 21, 8);
INSERT INTO public.pack_puzzles VALUES (3, 12, 'e3ac571c50936dc4506e2af7', 'slitherlink', 5, 5, '\xffffffff0300ffff03000300ffffffffffff03000300ffffffff0200ffff0300ffffffffffffffff0300ffff0300ffff0300', '\x0000010002000201030103000400050005010401040205020503050405050405040404030303030202020203020403040305020501050005000401040103000300020102010100010000ffff', 'both', 'pure', 'pattern', 'easy', 1.382, 3, 2, 22, 5);
INSERT INTO public.pack_puzzles VALUES (3, 13, 'b8b36e8150b4f8a4cd98ff3b', 'numberlink', 5, 5, '\xffffffffffffffffffffffffffff01000200ffff0300ffff0400ffffffffffffffffffff0200ffff01000400ffff0300ffff', '\x020101010102010300030004ffff030103020303ffff000200010000010002000300040004010402040304040304ffff0202020302040104ffff', 'both', 'pure', 'chain', 'easy', 1.507, 3, 2, 21, 3);
INSERT INTO public.pack_puzzles VALUES (3, 14, 'eda67026ab607a642687a3b1', 'slitherlink', 5, 5, '\xffffffff0300ffffffff020001000000ffff02000300ffff0200ffffffffffffffffffffffffffffffff0300ffffffff0200', '\x000001000101020102000300030104010501050205030504050504050305030404040403040203020303020302040205010501040004000301030102000200010000ffff', 'both', 'pure', 'corner', 'medium', 2.322, 3, 2, 22, 6);
INSERT INTO public.pack_puzzles VALUES (3, 15, '0541b52c66565ce5108e2733', 'slitherlink', 5, 5, '\xffff0100ffffffff0200020002000300ffffffffffffffffffffffff0300ffffffff0300ffffffff02000100ffffffff0300', '\x00000100020003000400050005010502050304030402040103010201020203020303020302040304040405040505040503050205010500050004000301030102010100010000ffff', 'both', 'pure', 'corner', 'medium', 2.621, 3, 2, 22, 0);
INSERT INTO public.pack_puzzles VALUES (4, 0, '33ef7605f902bf2898281206', 'slitherlink', 5, 5, '\xffffffffffff0300ffff0100ffffffffffffffffffff0000ffffffffffff00000000ffff01000300ffffffff0300ffffffff', '\x000001000200030003010401040005000501050204020403050305040404040503050205020403040303030202020201010100010000ffff', 'both', 'pure', 'pattern', 'easy', 1.709, 3, 2, 22, 13);
INSERT INTO public.pack_puzzles VALUES (4, 1, '3ad5440a112911685801915f', 'slitherlink', 5, 5, '\xffffffff02000200ffff03000200ffffffffffff0300ffffffff0300ffffffffffff0000ffffffffffff020002000300ffff', '\x000001000200030004000500050104010301020102020302030304030402050205030504050504050404030403050205010501040103000300020102010100010000ffff', 'both', 'pure', 'colour', 'medium', 3.97, 3, 2, 22, 10);
INSERT INTO public.pack_puzzles VALUES (4, 2, 'a1c11a199250e98b7f399a2e', 'slitherlink', 5, 5, '\xffffffffffff0200ffff0100010002000000ffffffffffff02000300ffffffffffff0200ffff0000ffff0200ffffffff0100', '\x0000010002000201030103000400050005010502040204030303030202020102010302030204030404040405030502050105010400040003000200010000ffff', 'both', 'pure', 'loop', 'easy', 0.412, 3, 2, 22, 14);
INSERT INTO public.pack_puzzles VALUES (4, 3, '31ba5cccad06d2f2b9eef7fd', 'slitherlink', 5, 5, '\x0300ffff02000200ffffffffffffffff00000200ffffffff0300ffffffff0000ffffffff0300ffffffff0300ffffffffffff', '\x0000010001010201020003000400040105010502050305040505040503050205010501040204030404040403030303020202020301030102000200010000ffff', 'both', 'pure', 'colour', 'medium', 3.895, 3, 2, 22, 12);
INSERT INTO public.pack_puzzles VALUES (4, 4, '14ea92eba78585d2198d833c', 'slitherlink', 5, 5, '\xffff0200ffffffffffffffffffff0300ffff0300ffff03000000ffff01000200ffffffffffff0200ffffffffffffffffffff', '\x010002000300040004010501050204020302030102010202010201030203020403040303040304040504050504050305020501050104000400030002000101010100ffff', 'both', 'pure', 'pattern', 'easy', 1.171, 3, 2, 22, 15);
INSERT INTO public.pack_puzzles VALUES (5, 0, '2bd1425e4567be909c7395d1', 'slitherlink', 5, 5, '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', '\x000001000101020102020203030304030402030203010401040005000501050205030504050504050305020502040104010500050004000301030102000200010000ffff', 'both', 'pure', 'loop', 'easy', 0.243, 3, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (5, 1, 'ba2fde48dc4174fbfc57892e', 'numberlink', 5, 5, '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', '\x020001000000000100020003000401040204ffff0400030003010302ffff010102010202ffff04010402040304040304ffff0102010302030303ffff', 'fill', 'pure', 'chain', 'easy', 0.742, 3, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (5, 2, '0fafa557ee46e3258b5c13e2', 'numberlink', 5, 5, '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', '\x000000010101020103010401ffff0100020003000400ffff0402030202020102000200030004010402040304ffff01030203030304030404ffff', 'free', 'classic', 'chain', 'easy', 1.542, 3, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (3, 1, 'e9e2f55d9681d7f119ed8b28', 'numberlink', 3, 2, '\x0100ffff01000200ffff0200', '\x000001000200ffff000101010201ffff', 'both', 'pure', 'chain', 'easy', 0.064, 3, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (11, 0, '8ed1773573a11714d7459e13', 'slitherlink', 6, 6, '\xffff0300ffff0200ffff030002000300ffff0200ffffffff02000100ffff01000100ffffffff02000300ffff02000300ffffffff0200ffff010003000300ffff0300ffff0300ffff', '\x0000010002000201010101020202030203010300040005000600060105010401040205020602060305030504060406050505050604060405040404030303020302040304030503060206020501050106000600050004010401030003000200010000ffff', 'both', 'pure', 'corner', 'medium', 3.009, 3, 2, 651780797711, 5);
INSERT INTO public.pack_puzzles VALUES (11, 1, '34d490d0486222396eff2f3e', 'slitherlink', 7, 7, '\x00000000ffffffff0200ffff0300ffffffffffffffff0200030002000300ffff010002000200ffffffff0200ffff020002000200ffff0200ffffffff020002000200ffff0200010001000200ffffffffffffffff0300ffff0200ffffffff01000300', '\x0300040004010501050206020601060007000701070207030704070506050606070607070607050704070307020701070007000601060206030604060506050504050305020502040104000400030002010201030203030303040404050406040603050304030402030203010300ffff', 'both', 'pure', 'corner', 'medium', 3.875, 3, 2, 326120657304, 2);
INSERT INTO public.pack_puzzles VALUES (12, 0, 'eabc4329aa8fa7419bed5b84', 'numberlink', 6, 5, '\x0100ffffffff01000200ffffffff0300ffff04000500ffffffffffffffff0500ffffffff0300ffff06000200ffffffff0400ffffffffffffffff0600', '\x0000010002000300ffff0400050005010502050304030303ffff0101000100020003ffff0301020102020102010301040004ffff040104020302ffff02030204030404040504ffff', 'both', 'classic', 'chain', 'easy', 0.29, 3, 2, 405694848877, 0);
INSERT INTO public.pack_puzzles VALUES (12, 1, '1e27401b3c94f90aca1e460c', 'numberlink', 6, 5, '\x0100ffffffffffffffffffffffffffffffffffff02000300ffffffff02000300040005000100ffffffffffffffffffff0400ffffffffffffffff0500', '\x0000000100020003ffff0401030102010202ffff050105000400030002000100010101020103020303030302ffff0402040304040304020401040004ffff050205030504ffff', 'both', 'classic', 'chain', 'easy', 1.871, 3, 2, 405694848877, 1);
INSERT INTO public.packs VALUES (1, 'own', '{}', '[{"count": 3, "kind": "slitherlink", "width": 5, "height": 5, "style": "pure", "rule": "both"}]', 8, 1798586036.956858);
INSERT INTO public.packs VALUES (2, 'book', '{"title": "Lines & Loops", "subtitle": "F\u00fcr Anf\u00e4nger", "author": "Gridmill", "copyright": "First line.\nSecond line.", "isbn": "978-0-306-40615-7", "trim": "6x9", "per_page": 2, "hints": true}', '[{"title": "=Paths, \"quoted\"", "count": 2, "kind": "numberlink", "width": 7, "height": 6, "style": "classic", "rule": "fill"}, {"count": 2, "kind": "slitherlink", "width": 5, "height": 5, "difficulty": "easy", "title": ""}]', NULL, 1798586043.092976);
INSERT INTO public.packs VALUES (3, 'mixed', '{"title": "Mixed", "large_print": true}', '[{"count": 16, "width": 5, "height": 5, "title": ""}]', NULL, 1798586044.040379);
INSERT INTO public.packs VALUES (4, 'daily', '{"title": "Daily"}', '[{"count": 5, "kind": "slitherlink", "width": 5, "height": 5, "start": "2030-01-30", "week": ["easy", "easy", "easy", "medium", "easy", "medium", "easy"], "title": ""}]', NULL, 1798586044.965208);
INSERT INTO public.packs VALUES (5, 'sent-in', '{}', '[{"count": 3, "submitted": true, "title": ""}]', NULL, 1798586045.589641);
INSERT INTO public.packs VALUES (11, 'curve', '{}', '[{"count": 2, "kind": "slitherlink", "score": [3.0, 4.0], "symmetric": true, "size": ["6x6", "7x7"], "title": ""}]', NULL, 1798586049.111867);
INSERT INTO public.packs VALUES (12, 'nightly', '{}', '[{"count": 2, "kind": "numberlink", "width": 6, "height": 5, "style": "classic", "title": ""}]', NULL, 1798586050.151214);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0.0036502480000000018, 0.0008011310000000035);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0.0036502480000000018, 0.0008011310000000035);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 17, 1, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0.0037454800000000024, 0.0006484539999999997);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 16, 1, 0, 4, 0, 0, 0, 0, 0, 0, 1, 0, 0.006456742000000008, 0.0005843570000000006);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 14, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.0034918499999999977, 0.0005842279999999991);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 14, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.0034918499999999977, 0.0005842279999999991);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 4, 23, 0, 1, 0, 0, 0, 0, 0, 0, 23, 0, 0.016162137000000014, 0.0012540330000000016);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 4, 23, 0, 1, 0, 0, 0, 0, 0, 0, 23, 0, 0.016162137000000014, 0.0012540330000000016);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 2, 4, 0, 12, 0, 0, 0, 0, 0, 0, 4, 0, 0.011296953000000005, 0.0004209400000000016);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 2, 4, 0, 12, 0, 0, 0, 0, 0, 0, 4, 0, 0.011296953000000005, 0.0004209400000000016);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 15, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.004506637999999993, 0.0005981789999999973);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 15, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.004506637999999993, 0.0005981789999999973);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 10, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.00035396199999999933, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 10, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.00035396199999999933, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 6, 3, 0, 0, 0, 0, 0, 1, 0, 0, 4, 1, 0.0019644289999999898, 0.00015857499999999414);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 6, 3, 0, 0, 0, 0, 0, 1, 0, 0, 4, 1, 0.0019644289999999898, 0.00015857499999999414);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 21, 2, 0, 0, 0, 0, 0, 7, 0, 0, 9, 7, 0.00366722500000001, 0.0004924720000000007);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 5, 3, 0, 0, 0, 0, 0, 8, 0, 0, 11, 8, 0.00361211400000001, 0.00034705500000000583);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 5, 3, 0, 0, 0, 0, 0, 8, 0, 0, 11, 8, 0.00361211400000001, 0.00034705500000000583);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 11, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.00013424900000000295, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 11, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.00013424900000000295, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 7, 16, 0, 0, 0, 0, 0, 0, 0, 14, 16, 0, 0.0029977709999999963, 0.0002760699999999998);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 7, 16, 0, 0, 0, 0, 0, 0, 0, 14, 16, 0, 0.0029977709999999963, 0.0002760699999999998);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 9, 2, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.003166270999999995, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 9, 2, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.003166270999999995, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 12, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.0007517179999999984, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 12, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.0007517179999999984, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 8, 1, 1, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.014096715000000003, 0.00027717099999999967);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 8, 1, 1, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.014096715000000003, 0.00027717099999999967);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 16, 1, 0, 4, 0, 0, 0, 0, 0, 0, 1, 0, 0.006456742000000008, 0.0005843570000000006);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 13, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.0028316669999999995, 0.0004892870000000014);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 13, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.0028316669999999995, 0.0004892870000000014);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 22, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.007678769999999998, 0.0004449109999999992);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 3, 16, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0.010014527000000006, 0.0006880029999999995);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 3, 16, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0.010014527000000006, 0.0006880029999999995);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 18, 1, 0, 9, 0, 0, 0, 0, 0, 0, 1, 0, 0.014605168000000005, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 17, 1, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0.0037454800000000024, 0.0006484539999999997);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 19, 2, 0, 38, 0, 0, 0, 0, 0, 0, 2, 0, 0.036962939999999986, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 19, 2, 0, 38, 0, 0, 0, 0, 0, 0, 2, 0, 0.036962939999999986, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 18, 1, 0, 9, 0, 0, 0, 0, 0, 0, 1, 0, 0.014605168000000005, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 20, 9, 2157, 0, 21, 0, 0, 0, 0, 0, 2169, 0, 0.16129767299999953, 0.019985279000000078);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 20, 9, 2157, 0, 21, 0, 0, 0, 0, 0, 2169, 0, 0.16129767299999953, 0.019985279000000078);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 21, 2, 0, 0, 0, 0, 0, 7, 0, 0, 9, 7, 0.00366722500000001, 0.0004924720000000007);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 22, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.007678769999999998, 0.0004449109999999992);
INSERT INTO public.plans VALUES ('nightly', '30 2 * * *', 'Europe/Berlin', 3600, '[{"options": {"style": "classic", "rule": "both", "kind": "numberlink", "width": 6, "height": 5, "difficulty": null, "cap": 300000, "pairs": [4, 6], "min_length": 3}, "keep": 3}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "easy", "cap": 300000, "symmetric": true, "min_clues": 0.0}, "keep": 3}]', 1798586039.2195, 1483226039.2259, 1798586040.246947, 0);
INSERT INTO public.plans VALUES ('interrupted', NULL, 'UTC', NULL, '[{"options": {"style": "pure", "rule": "fill", "kind": "numberlink", "width": 7, "height": 6, "difficulty": null, "cap": 300000, "pairs": null, "min_length": 4}, "keep": 6}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "medium", "cap": 300000, "symmetric": false, "min_clues": 0.4}, "keep": 6}]', 1798586065.090575, 1483226065.09936, NULL, 0);
INSERT INTO public.puzzles VALUES (3, 'ef4a330d2ccde117981733a3', 2, 1, '\xffffffffffffffffffffffff0100ffff0200ffffffffffffffff0300ffffffff04000100ffffffff0500ffffffffffffffff0300ffff06000400ffff0700ffff02000500ffff0700ffff0600ffffffffffffffff', '\x060005000400030003010302ffff0101010201030203030303040404ffff06010501040104020403ffff020202010200010000000001000200030004ffff0602050205030504ffff0603060406050505040503050205ffff0204010401050005ffff', 'chain', 0.754, 3, 2, 1, 2, false);
INSERT INTO public.puzzles VALUES (4, '7734ad8e933f37d913a63756', 2, 1, '\x0100ffffffffffffffff02000300ffff04000500ffff0400ffffffffffffffff0600ffff0200ffffffffffffffff0500ffff07000300ffffffffffffffffffffffffffff0700ffffffff0100ffffffffffff0600', '\x00000001000200030004000501050205ffff0500050105020402ffff06000601060206030503ffff010101000200030004000401ffff02010301030203030203ffff0202010201030104020403040305040505050605ffff0403040405040604ffff', 'chain', 1.093, 3, 2, 1, 3, false);
INSERT INTO public.puzzles VALUES (5, '8e32d2e19a30c1a3a7ffd2f7', 3, 1, '\xffffffffffff0100ffffffff0200ffffffffffffffffffff0300ffffffffffff0400ffffffffffffffff01000500ffffffff0500ffffffff0400ffffffff0300ffff0200ffff0600ffffffff0600ffffffffffff', '\x0300020001000000000100020003ffff06000500040004010402050205030504ffff0501060106020603060406050505040504040304ffff02020203020401040004ffff01030102010102010301030203030403ffff0005010502050305ffff', 'chain', 2.162, 3, 2, 1, 4, false);
INSERT INTO public.puzzles VALUES (7, 'fb9386ef71c74a756ab2124a', 4, 2, '\x0300ffffffff0200ffff0100ffff02000100ffffffff00000300ffff02000300ffff00000200ffffffff02000200ffff0300ffff0100ffffffff0300', '\x00000100010102010301030004000500050104010402030203030403040405040604060505050405030502050105000500040104020402030202010201030003000200010000ffff', 'corner', 2.731, 3, 2, 2, 7, false);
INSERT INTO public.puzzles VALUES (8, '4cf72be902b27dfcc0dfbf19', 4, 2, '\xffffffff02000100ffff0100ffffffffffffffff0200000002000200030001000100010002000200ffffffffffffffff0200ffff02000200ffffffff', '\x000001000200030004000500050104010402040304040504050306030604060505050405030503040303020302020302030102010101010201030104020402050105000500040003000200010000ffff', 'corner', 3.858, 3, 2, 2, 10, false);
INSERT INTO public.puzzles VALUES (9, 'b98454af27d2068bc78f1b77', 4, 2, '\x0200ffffffff0200ffffffff0200ffff0200ffff020002000100ffff03000300ffff030002000300ffff0200ffff0200ffffffff0200ffffffff0200', '\x01000200020103010300040005000600060105010401040204030303030202020203010301040204030404040504050305020602060306040605050504050305020501050005000400030002000101010100ffff', 'corner', 2.463, 3, 2, 2, 15, false);
INSERT INTO public.puzzles VALUES (13, 'ddb7f550cfb41f8b902f230e', 10, 6, '\x0100ffff020003000400ffffffff0500ffffffffffff0200ffffffffffffffffffffffffffffffffffffffffffffffffffff0300ffffffffffff01000400ffffffffffffffffffff0500ffffffffffffffffffff', '\x000001000101010201030104ffff020002010202020303030304040405040503050205010401ffff03000301030204020403ffff0400050006000601060206030604060505050405030502050204ffff000100020003000400050105ffff', 'chain', 3.156, 3, 2, 24, 1, false);
INSERT INTO public.puzzles VALUES (14, '3c4727a17b20fe1860f4d913', 11, 6, '\x0100ffffffff0100ffffffffffffffffffffffff020003000400ffffffffffff05000400ffffffffffffffffffffffffffffffffffffffffffff050003000600ffffffffffffffffffffffffffffffff02000600', '\x0000010002000300ffff0301020101010001000200030004000501050205030504050505ffff040104000500060006010602060305030403030302030204ffff0501050204020302ffff0202010201030104ffff03040404050406040605ffff', 'probe', 3.258, 3, 2, 24, 2, false);
INSERT INTO public.puzzles VALUES (15, '53ffdfad244d14d6fc3d547d', 9, 6, '\xffffffffffffffffffff0100ffffffffffffffff0200ffffffffffff03000200ffffffff0400ffffffff01000400ffffffff0500ffffffffffff0500ffffffff0300ffffffffffffffffffffffffffffffffffff', '\x050006000601060206030604060505050405030502050105000500040003ffff0301020101010102ffff0002000100000100020003000400040105010502050305040404ffff04020302020202030103ffff04030303030402040104ffff', 'chain', 2.769, 3, 2, 24, 3, false);
INSERT INTO public.puzzles VALUES (31, '567c97c33579231b04b49d3d', 21, 3, '\xffffffffffffffff0100ffff020003000400ffffffffffffffff03000100ffffffffffffffff0200ffffffffffffffff0400', '\x040004010402ffff010101020103020303030403ffff020102020302ffff0301030002000100000000010002000300040104020403040404ffff', 'chain', 2.103, 3, 2, 21, 9, false);
INSERT INTO public.puzzles VALUES (10, '7858695d3e31ede56682e97f', 6, 3, '\xffffffffffffffffffffffff0100ffff02000300ffff04000100ffff0200ffffffffffff0500ffffffff0300ffff04000500', '\x010102010202ffff030103020402ffff04010400030002000100000000010002000300040104ffff01020103020302040304ffff030304030404ffff', 'chain', 0.754, 3, 2, 21, 0, true);
INSERT INTO public.puzzles VALUES (11, '0541b52c66565ce5108e2733', 8, 4, '\xffff0100ffffffff0200020002000300ffffffffffffffffffffffff0300ffffffff0300ffffffff02000100ffffffff0300', '\x00000100020003000400050005010502050304030402040103010201020203020303020302040304040405040505040503050205010500050004000301030102010100010000ffff', 'corner', 2.621, 3, 2, 22, 0, true);
INSERT INTO public.puzzles VALUES (12, 'f5e1aee36ed571956fbaffdb', 7, 3, '\x0100ffff02000300ffffffffffff0400ffffffffffffffff02000400ffffffffffffffff0100ffff0300ffffffffffffffff', '\x0000000100020003010302030303ffff02000100010101020202ffff0300040004010402040304040304020401040004ffff020103010302ffff', 'chain', 0.897, 3, 2, 21, 1, true);
INSERT INTO public.puzzles VALUES (18, 'cc5a57a82fafc96b24523887', 15, 4, '\x0300ffffffff0300ffff0300ffff0000ffffffff0200ffffffffffffffffffffffffffff0300ffff03000100ffffffff0300', '\x0000010002000300030104010400050005010502050305040505040504040403030303040204020301030104010500050004000300020102010100010000ffff', 'pattern', 0.759, 3, 2, 22, 3, true);
INSERT INTO public.puzzles VALUES (19, '98dfd0aa823eaf564f4ba7a3', 12, 4, '\xffffffff0300ffff03000200ffff0000ffffffffffff0300ffffffffffffffffffff00000200ffffffff0300ffff03000300', '\x0000010001010201020003000301040104000500050105020402030203030403050305040505040504040304030502050204010401050005000400030103020302020102000200010000ffff', 'pattern', 0.762, 3, 2, 22, 4, true);
INSERT INTO public.puzzles VALUES (6, 'e57243b414043c39c4da51e6', 5, 2, '\xffffffff0200ffff0300ffff02000200ffffffff0200010003000200010002000300020002000300ffffffff02000200ffff0200ffff0200ffffffff', '\x0000010002000300040004010501050006000601060206030604060505050405040405040503050204020403030303040305020501050005000401040204020301030003000201020202030203010201010100010000ffff', 'corner', 3.23, 3, 2, 2, 5, false);
INSERT INTO public.puzzles VALUES (32, '42499b607c470d73fa3486c2', 20, 3, '\x01000200ffffffff0200ffff0100ffffffffffff0300ffffffff0400ffff0400ffffffffffffffff0300ffffffffffffffff', '\x000000010101ffff0100020003000400ffff0002010202020201030104010402040304040304020401040004ffff03020303020301030003ffff', 'chain', 2.614, 3, 2, 21, 10, false);
INSERT INTO public.puzzles VALUES (33, '8375977f04fda0c6c48970c4', 6, 3, '\x01000200ffffffff0300ffffffffffff030004000200ffffffff0500ffffffff0100ffffffffffffffffffffffff05000400', '\x00000001010101020103ffff0100020002010202020302040104000400030002ffff040003000301ffff0401040204030404ffff030203030304ffff', 'chain', 1.328, 3, 2, 21, 11, false);
INSERT INTO public.puzzles VALUES (34, '769ea9146c714f7e8e029194', 21, 3, '\xffffffffffffffffffffffff010002000300ffffffffffffffffffffffffffffffff0200ffffffff040001000300ffff0400', '\x0101010201030104ffff020102020203ffff03010302030303040204ffff0004000300020001000001000200030004000401040204030404ffff', 'chain', 2.1, 3, 2, 21, 12, false);
INSERT INTO public.puzzles VALUES (35, 'a466eea16d6187c25f98477d', 7, 3, '\xffff01000200ffffffffffff03000400ffffffff0100ffff0300ffffffff0400ffffffffffffffff0200ffffffffffffffff', '\x0100000000010002ffff02000300040004010402040304040304020401040004ffff010101020202ffff0201030103020303020301030003ffff', 'chain', 1.519, 3, 2, 21, 13, false);
INSERT INTO public.puzzles VALUES (37, '672ecb603487e60a2c0d769e', 23, 4, '\x0200ffffffffffff0300ffff0300ffffffffffffffffffff0200ffff03000300ffff0200ffff03000200ffffffff0200ffff', '\x00000100020003000301040104000500050105020402040305030504040404050305020501050005000400030103010402040304030303020202020101010102000200010000ffff', 'probe', 5.562, 3, 2, 22, 11, false);
INSERT INTO public.puzzles VALUES (42, 'a3ac66975352354e89914a1c', 24, 4, '\xffff0200ffff0300ffffffffffff02000000ffff0300ffffffffffffffff0300ffff0200ffff02000300ffff0100ffff0300', '\x00000100020002010301030004000401050105020402040305030504050504050404030403030302020202030204020501050005000401040103000300020102010100010000ffff', 'colour', 2.905, 3, 2, 22, 16, false);
INSERT INTO public.puzzles VALUES (43, '88489642dd9080db844c2fcf', 22, 4, '\x0300ffff02000200ffff0300ffff03000200ffffffff0000ffff0100ffff0100010001000300ffffffffffffffff0300ffff', '\x000001000200020102020302030103000400050005010401040205020503040303030304040404050305020502040104010500050004000300020102010100010000ffff', 'pattern', 0.648, 3, 2, 22, 17, false);
INSERT INTO public.puzzles VALUES (44, '5dd50ebf8119e79ef0b2760e', 8, 4, '\xffff0300ffffffff0300ffffffff0300ffffffff0300ffffffffffff030003000100ffffffffffff0200ffff01000200ffff', '\x010002000201020203020301040104000500050105020402040305030504050504050404030403030203020402050105010400040003010301020002000101010100ffff', 'corner', 2.327, 3, 2, 22, 18, false);
INSERT INTO public.puzzles VALUES (45, '2650ba5e5d065384b2d33d0c', 25, 4, '\x0200ffffffffffff0200ffffffffffff0200ffff020002000200ffff02000200ffff01000200010003000200ffffffffffff', '\x0000010002000201010101020202030203030403040204010301030004000500050105020503050405050405040403040305020501050005000401040204020301030003000200010000ffff', 'colour', 4.145, 3, 2, 22, 19, false);
INSERT INTO public.puzzles VALUES (46, 'a53edf2661713555c11a069a', 22, 5, '\xffff0300ffffffffffff03000000ffff0000030003000100ffffffff03000300ffffffff010003000200ffffffffffff0200', '\x0100020002010301030004000401050105020402040305030504040404050305030403030203020402050105010400040003010301020002000101010100ffff', 'loop', 0.145, 3, 2, 23, 6, false);
INSERT INTO public.puzzles VALUES (47, '1c76f167aac8cc593eb8d93c', 15, 5, '\xffff01000100ffffffffffff020000000300ffffffff0300ffff02000100ffffffffffffffff0200ffffffffffffffffffff', '\x000001000101010202020203010301040204030403030302040204010301030004000500050105020503050404040405030502050105000500040003000200010000ffff', 'loop', 0.206, 3, 2, 23, 7, false);
INSERT INTO public.puzzles VALUES (48, 'daf4c5b5381fb6c0524f886e', 13, 5, '\xffffffff02000200ffff0200ffff0200ffffffff0300ffff0100ffffffff0100ffff0000ffffffffffff030003000300ffff', '\x00000100020003000301030204020401040005000501050205030504050504050404030403050205020401040105000500040003000201020103020302020201010100010000ffff', 'loop', 0.362, 3, 2, 23, 10, false);
INSERT INTO public.puzzles VALUES (39, '33ef7605f902bf2898281206', 14, 4, '\xffffffffffff0300ffff0100ffffffffffffffffffff0000ffffffffffff00000000ffff01000300ffffffff0300ffffffff', '\x000001000200030003010401040005000501050204020403050305040404040503050205020403040303030202020201010100010000ffff', 'pattern', 1.709, 3, 2, 22, 13, true);
INSERT INTO public.puzzles VALUES (40, 'a1c11a199250e98b7f399a2e', 13, 4, '\xffffffffffff0200ffff0100010002000000ffffffffffff02000300ffffffffffff0200ffff0000ffff0200ffffffff0100', '\x0000010002000201030103000400050005010502040204030303030202020102010302030204030404040405030502050105010400040003000200010000ffff', 'loop', 0.412, 3, 2, 22, 14, true);
INSERT INTO public.puzzles VALUES (41, '14ea92eba78585d2198d833c', 14, 4, '\xffff0200ffffffffffffffffffff0300ffff0300ffff03000000ffff01000200ffffffffffff0200ffffffffffffffffffff', '\x010002000300040004010501050204020302030102010202010201030203020403040303040304040504050504050305020501050104000400030002000101010100ffff', 'pattern', 1.171, 3, 2, 22, 15, true);
INSERT INTO public.puzzles VALUES (36, '3ad5440a112911685801915f', 8, 4, '\xffffffff02000200ffff03000200ffffffffffff0300ffffffff0300ffffffffffff0000ffffffffffff020002000300ffff', '\x000001000200030004000500050104010301020102020302030304030402050205030504050504050404030403050205010501040103000300020102010100010000ffff', 'colour', 3.97, 3, 2, 22, 10, true);
INSERT INTO public.puzzles VALUES (38, '31ba5cccad06d2f2b9eef7fd', 16, 4, '\x0300ffff02000200ffffffffffffffff00000200ffffffff0300ffffffff0000ffffffff0300ffffffff0300ffffffffffff', '\x0000010001010201020003000400040105010502050305040505040503050205010501040204030404040403030303020202020301030102000200010000ffff', 'colour', 3.895, 3, 2, 22, 12, true);
INSERT INTO public.puzzles VALUES (49, '85caa5f8ed4ba8c3c2523f85', 15, 4, '\xffff010003000200ffffffff0200ffffffffffffffffffff0300ffffffff03000000ffffffffffffffffffff0100ffff0300', '\x000001000200030003010201020202030303030204020401040005000501050205030403040405040505040503050205010501040004000301030102010100010000ffff', 'pattern', 0.819, 3, 2, 22, 20, false);
INSERT INTO public.puzzles VALUES (50, 'ba2f4c897829c66e0329d8f8', 6, 7, '\x01000200ffff02000300ffff0100ffffffffffffffffffffffff0400ffffffff0500ffff0500ffffffff03000400ffffffff', '\x000000010101ffff010002000300ffff0400040103010201020201020002000300040104ffff030204020403040403040204ffff010302030303ffff', 'chain', 0.769, 3, 2, 21, 14, false);
INSERT INTO public.puzzles VALUES (51, '28789262bbf3b776cd06e512', 7, 7, '\xffff01000200ffffffffffffffffffffffffffffffffffff030004000200ffff0400ffff03000100ffffffffffffffffffff', '\x01000000000100020003000401040204030404040403ffff02000300040004010402ffff020202030303ffff030203010201010101020103ffff', 'chain', 1.503, 3, 2, 21, 15, false);
INSERT INTO public.puzzles VALUES (52, '0290da7cf434538864abb87d', 15, 8, '\x02000300ffff0200ffffffff0300ffffffffffffffffffffffffffff0200ffffffffffffffffffff030001000300ffff0100', '\x00000100020002010101010202020302030103000400050005010401040205020503050404040403030302030204030403050205010500050004010401030003000200010000ffff', 'pattern', 0.894, 3, 2, 3, 0, true);
INSERT INTO public.puzzles VALUES (53, '332c341f47d2b9284daf9a71', 29, 8, '\xffff0200ffffffffffff0200ffff0200020002000100ffff0100ffff01000100ffff0100ffffffff0200ffffffff0300ffff', '\x0000010002000300030102010101010202020302040204010400050005010502050305040404040503050304020402050105000500040003000200010000ffff', 'probe', 6.069, 3, 2, 3, 1, true);
INSERT INTO public.puzzles VALUES (54, '909e6d8c128f52c7d91e71c6', 30, 8, '\xffff0200ffff0100ffffffffffff0200ffff0100ffff0300ffffffff02000200ffffffff0300ffff0300ffff0200ffffffff', '\x00000100020003000400050005010502050305040505040503050205020401040105000500040003010301020202020303030304040404030402030203010201010100010000ffff', 'colour', 4.479, 3, 2, 3, 2, true);
INSERT INTO public.puzzles VALUES (58, 'ae4fc8833d313783d5c1dbc3', 34, 9, '\xffffffffffffffff0300020001000000ffff010003000100000000000100ffffffff0000ffffffffffff030003000300ffff', '\x0000010001010201020003000301040104000500050105020503050405050405040403040305020502040104010500050004000301030102000200010000ffff', 'count', 0.153, 3, 2, NULL, NULL, false);
INSERT INTO public.puzzles VALUES (61, '704b345b9192a30149a6441d', 36, 10, '\xffffffffffffffffffffffffffff0100ffffffffffff0200ffffffffffff0200ffffffff0300ffff03000400050001000400ffffffffffffffff0500', '\x0101020103010401040205020503ffff050105000400030002000100000000010002010202020302ffff000301030203ffff03030304020401040004ffff040304040504ffff', 'chain', 1.859, 3, 2, 405694848877, 2, false);
INSERT INTO public.puzzles VALUES (62, 'c66a3824c2071532aff4403d', 37, 11, '\xffff0200ffffffffffff0200ffffffffffff00000300020002000200ffffffff02000200010002000300ffffffffffff0200ffffffffffff0100ffff', '\x000001000200030003010201010101020103020302040304030304030402050205010401040005000600060106020603050305040604060505050405030502050105000500040003000200010000ffff', 'pattern', 2.099, 3, 2, 845187417581, 0, false);
INSERT INTO public.puzzles VALUES (63, '547faeb5aa33e00e0f89879b', 38, 11, '\x030002000200ffff0300ffff0200ffff0200ffffffffffff00000200ffffffff01000100ffffffffffff0000ffff0100ffff0200ffff010001000200', '\x000001000200020103010302040205020501040104000500060006010602060306040605050504050305020501050005000401040204020302020102010100010000ffff', 'pattern', 2, 3, 2, 845187417581, 1, false);
INSERT INTO public.puzzles VALUES (64, '9b96bde03f7e8d0bfdbc0f73', 39, 11, '\x0300030003000200020003000100ffff0000ffffffff020001000100ffffffff010002000200ffffffff0100ffff0300020002000200020002000200', '\x000001000101020102000300030104010501050006000601060205020402030203030203010301040204030404040504050306030604060505050405030502050105000500040003000200010000ffff', 'loop', 0.446, 3, 2, 845187417581, 2, false);
INSERT INTO public.puzzles VALUES (65, 'ffffe21b54a0beda847591cc', 41, 12, '\x0300ffff0300ffff0300ffffffffffff010002000200ffffffffffff0200ffff03000200ffffffff01000100ffff020003000100ffff0200ffffffffffffffff0200ffff02000300', '\x00000100010102010200030003010302030304030503050204020401040005000501060106020603060405040404040505050605060605060406030603050304020402050206010601050005000401040103020302020102000200010000ffff', 'corner', 3.155, 3, 2, 4, 0, false);
INSERT INTO public.puzzles VALUES (66, 'a422c5f0418ec82a4a9bdfdd', 40, 12, '\xffffffffffff0200ffffffff0200030002000000ffff0200ffffffffffff0000ffff02000300ffffffffffffffff0200ffffffff020002000300ffff0300ffffffffffff01000300', '\x0000010001010102020202010301030004000500060006010501050205030603060406050606050605050504040404050305030602060106000600050105020502040304030302030103010400040003000200010000ffff', 'corner', 3.181, 3, 2, 4, 1, false);
INSERT INTO public.puzzles VALUES (16, 'e01b899802099f39e778019e', 14, 4, '\xffffffff0200ffffffffffff0300ffffffff0300ffff0000ffffffff03000300ffffffffffffffffffffffff01000100ffff', '\x000001000200030003010401050105020402040305030504050504050305020501050005000400030103010402040203030303020202020101010102000200010000ffff', 'pattern', 0.907, 3, 2, 22, 1, true);
INSERT INTO public.puzzles VALUES (17, '0066f8065ff8c15e8217c003', 13, 4, '\xffffffff01000300ffff0100ffffffff0100ffffffff0100ffff0200ffff02000000ffff00000300ffffffff0300ffffffff', '\x0000010001010201020202030303030203010300040004010501050204020403050305040404040503050304020402050105010400040003000200010000ffff', 'pattern', 1.616, 3, 2, 22, 2, true);
INSERT INTO public.puzzles VALUES (1, '34ef0763e80e47b24c750c0a', 2, 1, '\x01000200ffff0300ffffffff0300ffffffffffffffffffffffffffff04000100ffff0500ffff0600ffffffffffffffff0600ffff0200ffffffff0500ffffffffffffffff0400ffffffffffff0700ffffffff0700', '\x0000000101010102ffff0100020002010301040105010601060206030503ffff0300040005000600ffff00020003000400050105020502040304040405040604ffff03020202020301030104ffff0502040204030303ffff0305040505050605ffff', 'chain', 0.734, 3, 2, 1, 0, true);
INSERT INTO public.puzzles VALUES (2, '2c9baa94f863f7a0589b2ad6', 1, 1, '\xffff0100ffffffff0200ffff0300ffff0200ffffffff0400ffff0100ffff0400ffffffff0300ffffffffffffffffffffffffffffffffffff05000600ffffffffffff06000500ffffffffffffffffffffffffffff', '\x0100000000010002000301030203030304030503060306020601ffff04000300020002010101ffff06000500050105020402ffff04010301030202020102ffff000400050105020503050405050506050604ffff01040204030404040504ffff', 'chain', 1.676, 3, 2, 1, 1, true);
INSERT INTO public.puzzles VALUES (20, 'e3ac571c50936dc4506e2af7', 12, 4, '\xffffffff0300ffff03000300ffffffffffff03000300ffffffff0200ffff0300ffffffffffffffff0300ffff0300ffff0300', '\x0000010002000201030103000400050005010401040205020503050405050405040404030303030202020203020403040305020501050005000401040103000300020102010100010000ffff', 'pattern', 1.382, 3, 2, 22, 5, true);
INSERT INTO public.puzzles VALUES (21, 'eda67026ab607a642687a3b1', 16, 4, '\xffffffff0300ffffffff020001000000ffff02000300ffff0200ffffffffffffffffffffffffffffffff0300ffffffff0200', '\x000001000101020102000300030104010501050205030504050504050305030404040403040203020303020302040205010501040004000301030102000200010000ffff', 'corner', 2.322, 3, 2, 22, 6, true);
INSERT INTO public.puzzles VALUES (22, 'aa55058676b12a6d39782d4e', 15, 4, '\xffffffffffffffffffffffffffffffffffff0200ffff0200ffff0200ffff0200ffffffffffffffff01000300020000000100', '\x0000010002000300040004010501050205030504040404030402030203010201010101020202020303030304020402050105010401030003000200010000ffff', 'loop', 0.235, 3, 2, 22, 7, true);
INSERT INTO public.puzzles VALUES (23, '60263f545aa53e8928007e8a', 15, 4, '\x0200ffffffffffffffffffffffffffff02000100ffff00000100ffffffff0300020001000200ffffffffffffffffffffffff', '\x00000100020003000301040104000500050105020503050405050405030502050105000500040003010301040204030404040403040203020202020101010102000200010000ffff', 'pattern', 1.073, 3, 2, 22, 8, true);
INSERT INTO public.puzzles VALUES (24, '3c86b4ed021c1c10a280cc07', 6, 3, '\xffff0100ffffffff0200ffff0300020004000500ffffffff0300ffffffffffff05000400ffffffff0100ffffffffffffffff', '\x010000000001000200030004ffff0400030002000201ffff010101020202ffff0301030203030203ffff04010402040304040304020401040103ffff', 'chain', 0.309, 3, 2, 21, 2, true);
INSERT INTO public.puzzles VALUES (25, 'b8b36e8150b4f8a4cd98ff3b', 7, 3, '\xffffffffffffffffffffffffffff01000200ffff0300ffff0400ffffffffffffffffffff0200ffff01000400ffff0300ffff', '\x020101010102010300030004ffff030103020303ffff000200010000010002000300040004010402040304040304ffff0202020302040104ffff', 'chain', 1.507, 3, 2, 21, 3, true);
INSERT INTO public.puzzles VALUES (26, '966125e50fd2f7cd0933da75', 19, 3, '\x0100ffffffffffff0100ffff02000300ffff0400ffffffff0500ffffffffffffffff0300ffffffff0200ffff05000400ffff', '\x00000100020003000400ffff01010001000200030004ffff02010301030203030203ffff04010402040304040304ffff02020102010301040204ffff', 'chain', 0.789, 3, 2, 21, 4, true);
INSERT INTO public.puzzles VALUES (55, 'ba2fde48dc4174fbfc57892e', 31, 9, '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', '\x020001000000000100020003000401040204ffff0400030003010302ffff010102010202ffff04010402040304040304ffff0102010302030303ffff', 'chain', 0.742, 3, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (56, '2bd1425e4567be909c7395d1', 32, 9, '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', '\x000001000101020102020203030304030402030203010401040005000501050205030504050504050305020502040104010500050004000301030102000200010000ffff', 'loop', 0.243, 3, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (57, '0fafa557ee46e3258b5c13e2', 33, 9, '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', '\x000000010101020103010401ffff0100020003000400ffff0402030202020102000200030004010402040304ffff01030203030304030404ffff', 'chain', 1.542, 3, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (59, 'eabc4329aa8fa7419bed5b84', 35, 10, '\x0100ffffffff01000200ffffffff0300ffff04000500ffffffffffffffff0500ffffffff0300ffff06000200ffffffff0400ffffffffffffffff0600', '\x0000010002000300ffff0400050005010502050304030303ffff0101000100020003ffff0301020102020102010301040004ffff040104020302ffff02030204030404040504ffff', 'chain', 0.29, 3, 2, 405694848877, 0, true);
INSERT INTO public.puzzles VALUES (60, '1e27401b3c94f90aca1e460c', 36, 10, '\x0100ffffffffffffffffffffffffffffffffffff02000300ffffffff02000300040005000100ffffffffffffffffffff0400ffffffffffffffff0500', '\x0000000100020003ffff0401030102010202ffff050105000400030002000100010101020103020303030302ffff0402040304040304020401040004ffff050205030504ffff', 'chain', 1.871, 3, 2, 405694848877, 1, true);
INSERT INTO public.puzzles VALUES (27, 'ee95934ff2b7c8bf97143fff', 6, 3, '\xffff01000200ffff0300ffffffffffff03000400ffff0200ffff0500ffffffff0500ffff0100ffffffffffffffffffff0400', '\x0100000000010002000300040104020403040303ffff0200020101010102ffff040003000301ffff0401040204030404ffff0302020202030103ffff', 'chain', 0.787, 3, 2, 21, 5, true);
INSERT INTO public.puzzles VALUES (28, '4d1e0056e87111f4a7bca06c', 6, 3, '\x010002000300ffff0300ffffffffffffffff0400ffffffffffffffff0500ffff0200040005000100ffffffffffffffffffff', '\x0000000100020003000401040204030404040403ffff0100010101020103ffff020003000400ffff04010301020102020203ffff040203020303ffff', 'chain', 0.275, 3, 2, 21, 6, true);
INSERT INTO public.puzzles VALUES (29, 'e8d5a055f8e2748c473808b9', 6, 3, '\x0100ffff0100ffff0200ffffffffffff02000300ffff0400ffffffffffffffffffffffffffff040003000500ffffffff0500', '\x000001000200ffff040003000301ffff0401040203020202020101010001000200030004ffff01020103020303030403ffff0104020403040404ffff', 'chain', 0.374, 3, 2, 21, 7, true);
INSERT INTO public.puzzles VALUES (30, 'b52cbab6a23caa87d1e6265d', 6, 3, '\xffff01000200ffff0300ffffffff0400ffffffffffffffff0200ffffffffffffffff040005000300ffffffff0100ffff0500', '\x01000000000100020003000401040204ffff02000300030103020202ffff0400040104020403ffff02010101010201030203ffff030303040404ffff', 'chain', 1.319, 3, 2, 21, 8, true);
INSERT INTO public.puzzles VALUES (67, 'e9e2f55d9681d7f119ed8b28', 42, 0, '\x0100ffff01000200ffff0200', '\x000001000200ffff000101010201ffff', 'chain', 0.064, 3, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (69, 'f714ef0b6bc7c8694fffdca2', 44, 13, '\x030003000300ffffffffffff010002000100ffff02000100ffffffffffff0100ffff01000100ffff0200ffffffffffff02000300ffff020001000300ffffffffffff030002000300', '\x00000100010102010200030003010401040005000501050204020302020201020103020303030304040404030503060306040504050506050606050604060405030503060206020502040104010501060006000500040003000200010000ffff', 'corner', 3.142, 3, 2, 450585256726, 4, false);
INSERT INTO public.puzzles VALUES (71, '990930b695bfe5e8c9ccc162', 46, 18, '\xffff01000200ffff02000200ffff0200ffff0000ffff0200ffff030002000200ffffffffffffffffffff0100ffffffff0300ffffffff0300ffffffffffffffffffff030001000100ffff0300ffff0200ffff0100ffff01000300ffff01000100ffff', '\x00000100020003000301040104000500060007000701070206020601050105020402030203030304040404030503060307030704060405040505060506060506040604050305020502060306030702070107000700060005000401040204020301030102000200010000ffff', 'corner', 4.001, 3, 2, 688596461713, 6, false);
INSERT INTO public.puzzles VALUES (72, 'd72e521e495ebea210adeb6a', 47, 18, '\xffff03000300ffffffff0100ffff02000100ffffffff0200ffffffff03000100ffffffff030002000300ffffffff000002000100ffffffff010003000200ffffffff03000200ffffffff0200ffffffff02000200ffff0200ffffffff03000300ffff', '\x00000100010102010200030003010302030304030503050204020401040005000600070007010702060206030703070406040504050506050705070607070607060605060507040704060405040403040305030602060207010700070006010601050205020401040004000301030102000200010000ffff', 'corner', 4.02, 3, 2, 688596461713, 7, false);
INSERT INTO public.puzzles VALUES (70, '8ed1773573a11714d7459e13', 44, 17, '\xffff0300ffff0200ffff030002000300ffff0200ffffffff02000100ffff01000100ffffffff02000300ffff02000300ffffffff0200ffff010003000300ffff0300ffff0300ffff', '\x0000010002000201010101020202030203010300040005000600060105010401040205020602060305030504060406050505050604060405040404030303020302040304030503060206020501050106000600050004010401030003000200010000ffff', 'corner', 3.009, 3, 2, 651780797711, 5, true);
INSERT INTO public.puzzles VALUES (68, '34d490d0486222396eff2f3e', 43, 14, '\x00000000ffffffff0200ffff0300ffffffffffffffff0200030002000300ffff010002000200ffffffff0200ffff020002000200ffff0200ffffffff020002000200ffff0200010001000200ffffffffffffffff0300ffff0200ffffffff01000300', '\x0300040004010501050206020601060007000701070207030704070506050606070607070607050704070307020701070007000601060206030604060506050504050305020502040104000400030002010201030203030303040404050406040603050304030402030203010300ffff', 'corner', 3.875, 3, 2, 326120657304, 2, true);
INSERT INTO public.puzzles VALUES (73, '983dc78aa7a7ebfc30ea358b', 48, 20, '\xffff0100ffff0000', '\x00000100010100010000ffff', 'count', 0.146, 3, 2, 31, 0, false);
INSERT INTO public.puzzles VALUES (74, 'ab869fb10fa274f46bf2484e', 48, 20, '\x02000200ffffffff', '\x000001000200020102020102000200010000ffff', 'pattern', 1.033, 3, 2, 31, 1, false);
INSERT INTO public.puzzles VALUES (75, '160ad90d5948e71eb0763f75', 48, 20, '\xffffffff01000300', '\x0100020002010202010201010100ffff', 'pattern', 0.898, 3, 2, 31, 6, false);
INSERT INTO public.puzzles VALUES (76, '4b68b75aac6f712db7825930', 49, 20, '\xffff0400ffffffff', '\x01000200020101010100ffff', 'count', 0.053, 3, 2, 31, 9, false);
INSERT INTO public.puzzles VALUES (77, '733881fbee460ca975e42ec6', 48, 20, '\xffffffff01000100', '\x0000010002000201010100010000ffff', 'pattern', 0.955, 3, 2, 31, 14, false);
INSERT INTO public.puzzles VALUES (78, '2f9341c0c2189a644e81aa27', 48, 20, '\x03000300ffffffff', '\x0000010002000201010100010000ffff', 'pattern', 0.955, 3, 2, 31, 21, false);
INSERT INTO public.puzzles VALUES (79, '3a873712d4e3c399a4b12f14', 51, 20, '\x0200020002000200', '\x000001000200020102020102000200010000ffff', 'pattern', 0.794, 3, 2, 31, 782, false);
INSERT INTO public.puzzles VALUES (80, '8088b7386e82d58847b930cb', 51, 20, '\x0100010003000300', '\x0001010102010202010200020001ffff', 'pattern', 0.713, 3, 2, 31, 932, false);
INSERT INTO public.puzzles VALUES (81, 'c41e84d76ffe94d8e6593a37', 52, 20, '\x0000ffffffffffff', '\x01010201020201020101ffff', 'probe', 1.638, 3, 2, 31, 1563, false);
INSERT INTO public.puzzles VALUES (82, '1f7084f2a0fc13ad1472ec35', 6, 21, '\xffff01000200ffffffffffff0300ffffffff0200ffffffff040003000500ffff04000500ffffffffffffffffffffffff0100', '\x0100000000010002000300040104020403040404ffff0200030004000401ffff0101020103010302ffff020201020103ffff0402040303030203ffff', 'chain', 0.295, 3, 2, 5, 0, false);
INSERT INTO public.puzzles VALUES (83, '69f817798f1ae99787a6223d', 6, 21, '\xffffffffffff01000200ffff030004000200ffffffffffffffffffffffffffff03000500ffff0400ffffffff0100ffff0500', '\x0300020001000000000100020003000401040204ffff040004010301ffff010101020103ffff02010202030204020403ffff0203030303040404ffff', 'chain', 0.756, 3, 2, 5, 1, false);
INSERT INTO public.puzzles VALUES (84, 'cb55da3188d49bdb8d146384', 54, 22, '\xffffffffffffffffffffffffffffffffffffffffffffffff0100ffffffffffffffffffffffff0200ffffffff0100ffffffff03000400ffff05000200ffffffff0400ffffffff0300ffffffffffff0500ffffffff', '\x0501040103010201010101020103ffff0502040203020202020302040104ffff0403030303040305020501050005ffff050305040404ffff000400030002000100000100020003000400050006000601060206030604060505050405ffff', 'chain', 2.776, 3, 2, 6, 6, false);
INSERT INTO public.puzzles VALUES (85, '17475d0ecd74c3a070521ca5', 55, 22, '\xffff0100ffffffff020003000100ffff0200ffff04000500ffffffffffff0400ffffffffffffffffffffffff03000500ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', '\x010000000001000200030004000501050205030504050505060506040603060206010600ffff04000300020002010101ffff0500050105020503050404040304020401040103ffff0301030202020102ffff04010402040303030203ffff', 'chain', 3.158, 3, 2, 6, 8, false);
INSERT INTO public.puzzles VALUES (86, '25ccfe88dbc4ba85d777d346', 56, 23, '\xffffffffffffffffffff020002000200000003000000ffffffffffff030002000200020000000200ffffffffffffffffffff', '\x000001000200020103010300040004010501050204020403050305040505040503050304020402050105000500040104010302030303030202020102010100010000ffff', 'count', 0.099, 3, 2, 7, 0, false);
INSERT INTO public.puzzles VALUES (87, '7f4f32bae91eb16574acb155', 57, 23, '\x0300ffffffffffffffff0100030001000100020002000200ffff0000020002000000010002000200ffffffffffffffff0000', '\x0000010002000300030104010501050205030403040403040204020501050005000400030103010202020201010100010000ffff', 'count', 0.113, 3, 2, 7, 1, false);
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
INSERT INTO public.recipes VALUES (20, '{"cap": 300000, "difficulty": null, "height": 2, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "style": "pure", "symmetric": false, "width": 2}', 'generated', 'slitherlink', 2, 2, 300000);
INSERT INTO public.recipes VALUES (21, '{"cap": 0, "difficulty": null, "height": 6, "kind": "numberlink", "min_length": 3, "pairs": null, "rule": "fill", "style": "classic", "width": 7}', 'generated', 'numberlink', 7, 6, 0);
INSERT INTO public.recipes VALUES (22, '{"cap": 0, "difficulty": null, "height": 5, "kind": "slitherlink", "min_clues": 0.0, "rule": "both", "style": "pure", "symmetric": true, "width": 5}', 'generated', 'slitherlink', 5, 5, 0);
INSERT INTO public.recipes VALUES (23, '{"cap": 1, "height": 5, "kind": "numberlink", "rule": "both", "style": null, "width": 5}', 'submitted', 'numberlink', 5, 5, 1);
INSERT INTO public.recipes VALUES (24, '{"cap": 1, "height": 5, "kind": "slitherlink", "rule": "both", "style": null, "width": 5}', 'submitted', 'slitherlink', 5, 5, 1);
INSERT INTO public.recipes VALUES (25, '{"cap": 1, "height": 5, "kind": "numberlink", "rule": "both", "style": "classic", "width": 5}', 'submitted', 'numberlink', 5, 5, 1);
INSERT INTO public.recipes VALUES (26, '{"cap": 1, "height": 2, "kind": "numberlink", "rule": "both", "style": null, "width": 2}', 'submitted', 'numberlink', 2, 2, 1);
INSERT INTO public.recipes VALUES (27, '{"cap": 1, "height": 2, "kind": "slitherlink", "rule": "both", "style": null, "width": 2}', 'submitted', 'slitherlink', 2, 2, 1);
INSERT INTO public.recipes VALUES (28, '{"cap": 300000, "difficulty": null, "height": 6, "kind": "numberlink", "min_length": 4, "pairs": null, "rule": "fill", "style": "pure", "width": 7}', 'generated', 'numberlink', 7, 6, 300000);
INSERT INTO public.recipes VALUES (29, '{"cap": 300000, "difficulty": "medium", "height": 5, "kind": "slitherlink", "min_clues": 0.4, "rule": "both", "style": "pure", "symmetric": false, "width": 6}', 'generated', 'slitherlink', 6, 5, 300000);
INSERT INTO public.repeat_totals VALUES (7, 14);
INSERT INTO public.replacements VALUES (1, 3, 1, '4d1e0056e87111f4a7bca06c', 'e9e2f55d9681d7f119ed8b28', 1798586046.915557);
INSERT INTO public.search_totals VALUES (1, 'proof', 0, 1, 0, 0, 0.00031717099999999804, 1);
INSERT INTO public.search_totals VALUES (1, 'proof', 30, 1, 0, 19, 0.0004000449999999982, 1);
INSERT INTO public.search_totals VALUES (1, 'chain', 10, 1, 0, 6, 3.082967014843334e-06, 0);
INSERT INTO public.search_totals VALUES (1, 'deg', 3000, 1, 0, 1804, 0.0007949650659703169, 0);
INSERT INTO public.search_totals VALUES (1, 'probe', 0, 1, 0, 0, 4.4042385926333343e-07, 0);
INSERT INTO public.search_totals VALUES (1, 'proof', 1, 2, 0, 2, 0.00010527700000000084, 2);
INSERT INTO public.search_totals VALUES (1, 'proof', 10, 1, 0, 6, 4.657900000000145e-05, 1);
INSERT INTO public.search_totals VALUES (1, 'reach', 10, 1, 0, 5, 2.642543155580001e-06, 0);
INSERT INTO public.search_totals VALUES (9, 'proof', 0, 2, 0, 0, 0.0017849379999999963, 2);
INSERT INTO public.search_totals VALUES (2, 'colour', 0, 1, 0, 0, 2.943636363636375e-06, 0);
INSERT INTO public.search_totals VALUES (2, 'corner', 0, 1, 0, 0, 2.943636363636375e-06, 0);
INSERT INTO public.search_totals VALUES (2, 'count', 100, 1, 0, 62, 0.0001854490909090916, 0);
INSERT INTO public.search_totals VALUES (2, 'loop', 100, 1, 0, 53, 0.00015895636363636424, 0);
INSERT INTO public.search_totals VALUES (2, 'pattern', 30, 1, 0, 22, 6.770363636363662e-05, 0);
INSERT INTO public.search_totals VALUES (2, 'probe', 0, 1, 0, 0, 2.943636363636375e-06, 0);
INSERT INTO public.search_totals VALUES (2, 'proof', 30, 4, 0, 88, 0.0005416549999999985, 4);
INSERT INTO public.search_totals VALUES (11, 'proof', 0, 1, 0, 0, 0.00013424900000000295, 0);
INSERT INTO public.search_totals VALUES (6, 'proof', 10, 1, 1, 5, 4.3094000000000465e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'deg', 30, 1, 0, 23, 0.0003414231111111092, 0);
INSERT INTO public.search_totals VALUES (4, 'count', 300, 1, 0, 192, 0.00022844142071197518, 0);
INSERT INTO public.search_totals VALUES (4, 'loop', 300, 1, 0, 105, 0.00012546523624595529, 0);
INSERT INTO public.search_totals VALUES (4, 'pattern', 10, 1, 0, 6, 8.285440129449877e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'proof', 3, 1, 0, 3, 0.003193562000000004, 1);
INSERT INTO public.search_totals VALUES (9, 'proof', 30, 1, 0, 22, 0.00021597099999999536, 0);
INSERT INTO public.search_totals VALUES (12, 'proof', 0, 1, 0, 0, 0.0007517179999999984, 0);
INSERT INTO public.search_totals VALUES (6, 'chain', 0, 2, 0, 0, 1.7619444444443795e-05, 0);
INSERT INTO public.search_totals VALUES (6, 'deg', 10, 2, 2, 10, 0.00010571666666666277, 0);
INSERT INTO public.search_totals VALUES (6, 'probe', 0, 2, 0, 0, 1.7619444444443795e-05, 0);
INSERT INTO public.search_totals VALUES (6, 'proof', 0, 2, 0, 0, 4.167200000000648e-05, 2);
INSERT INTO public.search_totals VALUES (6, 'proof', 3, 1, 0, 3, 6.532699999999697e-05, 1);
INSERT INTO public.search_totals VALUES (6, 'reach', 0, 2, 0, 0, 1.7619444444443795e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'chain', 0, 2, 0, 0, 1.904980423280418e-05, 0);
INSERT INTO public.search_totals VALUES (4, 'colour', 3, 1, 0, 2, 9.537341463414634e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'corner', 3, 1, 0, 2, 9.537341463414634e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'count', 100, 1, 0, 74, 0.00023843353658536587, 0);
INSERT INTO public.search_totals VALUES (4, 'loop', 100, 1, 0, 36, 0.00011762721138211383, 0);
INSERT INTO public.search_totals VALUES (4, 'pattern', 3, 1, 0, 3, 1.2716455284552846e-05, 0);
INSERT INTO public.search_totals VALUES (8, 'proof', 30, 1, 0, 22, 0.0009025510000000014, 0);
INSERT INTO public.search_totals VALUES (4, 'proof', 0, 2, 0, 0, 2.9743999999998216e-05, 2);
INSERT INTO public.search_totals VALUES (4, 'proof', 10, 2, 0, 19, 4.369599999999585e-05, 2);
INSERT INTO public.search_totals VALUES (13, 'chain', 0, 1, 0, 0, 1.2481811224489833e-06, 0);
INSERT INTO public.search_totals VALUES (5, 'colour', 0, 3, 0, 0, 4.0748833333334226e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'corner', 0, 3, 0, 0, 4.0748833333334226e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'count', 0, 3, 3, 0, 4.0748833333334226e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'loop', 0, 3, 0, 0, 4.0748833333334226e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'pattern', 0, 3, 0, 0, 4.0748833333334226e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'probe', 0, 3, 0, 0, 4.0748833333334226e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'proof', 0, 11, 8, 0, 0.00020277300000001372, 3);
INSERT INTO public.search_totals VALUES (13, 'deg', 1000, 1, 0, 388, 0.0004855424566326545, 0);
INSERT INTO public.search_totals VALUES (7, 'proof', 0, 16, 0, 0, 0.0002975009999999917, 16);
INSERT INTO public.search_totals VALUES (7, 'chain', 0, 1, 0, 0, 1.0224814814814806e-05, 0);
INSERT INTO public.search_totals VALUES (7, 'deg', 30, 1, 0, 23, 0.00024539555555555537, 0);
INSERT INTO public.search_totals VALUES (7, 'probe', 0, 1, 0, 0, 1.0224814814814806e-05, 0);
INSERT INTO public.search_totals VALUES (7, 'reach', 0, 1, 0, 0, 1.0224814814814806e-05, 0);
INSERT INTO public.search_totals VALUES (13, 'probe', 0, 1, 0, 0, 1.2481811224489833e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'proof', 30, 12, 0, 249, 0.000818975000000003, 12);
INSERT INTO public.search_totals VALUES (4, 'colour', 0, 2, 0, 0, 1.6730624538134246e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'corner', 0, 2, 0, 0, 1.6730624538134246e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'count', 1000, 1, 0, 689, 0.0003377054232283464, 0);
INSERT INTO public.search_totals VALUES (4, 'loop', 1000, 1, 0, 321, 0.00015759586417322832, 0);
INSERT INTO public.search_totals VALUES (4, 'pattern', 0, 1, 0, 0, 4.894281496062992e-07, 0);
INSERT INTO public.search_totals VALUES (4, 'probe', 0, 3, 0, 0, 4.852176274951636e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'proof', 100, 6, 0, 248, 0.0005902779999999996, 6);
INSERT INTO public.search_totals VALUES (8, 'proof', 0, 2, 0, 0, 0.011021003000000001, 1);
INSERT INTO public.search_totals VALUES (8, 'chain', 0, 1, 0, 0, 4.3995396825396774e-06, 0);
INSERT INTO public.search_totals VALUES (8, 'deg', 100, 1, 0, 59, 0.00026397238095238066, 0);
INSERT INTO public.search_totals VALUES (8, 'probe', 0, 1, 0, 0, 4.3995396825396774e-06, 0);
INSERT INTO public.search_totals VALUES (8, 'reach', 0, 1, 0, 0, 4.3995396825396774e-06, 0);
INSERT INTO public.search_totals VALUES (10, 'proof', 0, 1, 0, 0, 0.00015047900000000197, 1);
INSERT INTO public.search_totals VALUES (3, 'proof', 0, 16, 0, 0, 0.0007118150000000011, 16);
INSERT INTO public.search_totals VALUES (13, 'reach', 0, 1, 0, 0, 1.2481811224489833e-06, 0);
INSERT INTO public.search_totals VALUES (13, 'proof', 0, 3, 0, 0, 0.0006619819999999985, 3);
INSERT INTO public.search_totals VALUES (14, 'proof', 10, 2, 0, 19, 0.00037013099999999924, 2);
INSERT INTO public.search_totals VALUES (14, 'colour', 0, 1, 0, 0, 1.718317647058821e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'corner', 0, 1, 0, 0, 1.718317647058821e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'count', 30, 1, 0, 19, 0.0003436635294117642, 0);
INSERT INTO public.search_totals VALUES (14, 'loop', 10, 1, 0, 9, 0.0001718317647058821, 0);
INSERT INTO public.search_totals VALUES (14, 'pattern', 0, 1, 0, 0, 1.718317647058821e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'probe', 0, 1, 0, 0, 1.718317647058821e-05, 0);
INSERT INTO public.search_totals VALUES (14, 'proof', 0, 1, 0, 0, 3.543199999999844e-05, 1);
INSERT INTO public.search_totals VALUES (15, 'proof', 30, 1, 0, 18, 0.0001723759999999984, 1);
INSERT INTO public.search_totals VALUES (15, 'proof', 100, 1, 0, 61, 0.00017021299999999892, 1);
INSERT INTO public.search_totals VALUES (3, 'probe', 0, 2, 0, 0, 1.904980423280418e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'reach', 0, 2, 0, 0, 1.904980423280418e-05, 0);
INSERT INTO public.search_totals VALUES (15, 'colour', 0, 1, 0, 0, 1.948465798045594e-06, 0);
INSERT INTO public.search_totals VALUES (15, 'corner', 0, 1, 0, 0, 1.948465798045594e-06, 0);
INSERT INTO public.search_totals VALUES (15, 'count', 300, 1, 0, 190, 0.0003721569674267084, 0);
INSERT INTO public.search_totals VALUES (15, 'loop', 100, 1, 0, 98, 0.00019289811400651378, 0);
INSERT INTO public.search_totals VALUES (15, 'pattern', 30, 1, 0, 13, 2.7278521172638312e-05, 0);
INSERT INTO public.search_totals VALUES (15, 'probe', 0, 1, 0, 0, 1.948465798045594e-06, 0);
INSERT INTO public.search_totals VALUES (17, 'proof', 30, 1, 0, 24, 0.00031518900000000044, 1);
INSERT INTO public.search_totals VALUES (16, 'proof', 30, 1, 0, 20, 0.000324352, 1);
INSERT INTO public.search_totals VALUES (17, 'colour', 0, 1, 0, 0, 6.754729166666663e-06, 0);
INSERT INTO public.search_totals VALUES (17, 'corner', 0, 1, 0, 0, 6.754729166666663e-06, 0);
INSERT INTO public.search_totals VALUES (17, 'count', 100, 1, 0, 58, 0.00039852902083333317, 0);
INSERT INTO public.search_totals VALUES (17, 'loop', 30, 1, 0, 28, 0.00019588714583333323, 0);
INSERT INTO public.search_totals VALUES (17, 'pattern', 10, 1, 0, 4, 3.3773645833333315e-05, 0);
INSERT INTO public.search_totals VALUES (17, 'probe', 0, 1, 0, 0, 6.754729166666663e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'colour', 0, 1, 0, 0, 4.173978571428576e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'corner', 0, 1, 0, 0, 4.173978571428576e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'count', 100, 1, 0, 93, 0.00039235398571428614, 0);
INSERT INTO public.search_totals VALUES (16, 'loop', 100, 1, 0, 38, 0.00016278516428571446, 0);
INSERT INTO public.search_totals VALUES (16, 'pattern', 3, 1, 0, 3, 1.6695914285714305e-05, 0);
INSERT INTO public.search_totals VALUES (16, 'probe', 0, 1, 0, 0, 4.173978571428576e-06, 0);
INSERT INTO public.search_totals VALUES (18, 'proof', 100, 1, 0, 50, 0.0002942469999999975, 1);
INSERT INTO public.search_totals VALUES (19, 'proof', 100, 2, 0, 136, 0.0003821389999999966, 2);
INSERT INTO public.search_totals VALUES (20, 'colour', 0, 435, 0, 0, 0.001503066611111112, 0);
INSERT INTO public.search_totals VALUES (20, 'corner', 0, 435, 0, 0, 0.001503066611111112, 0);
INSERT INTO public.search_totals VALUES (20, 'count', 0, 82, 0, 0, 0.000615057666666664, 0);
INSERT INTO public.search_totals VALUES (20, 'count', 10, 353, 0, 2471, 0.007104071555555592, 0);
INSERT INTO public.search_totals VALUES (20, 'loop', 0, 82, 0, 0, 0.000615057666666664, 0);
INSERT INTO public.search_totals VALUES (20, 'loop', 10, 353, 0, 1765, 0.005328053666666701, 0);
INSERT INTO public.search_totals VALUES (20, 'pattern', 0, 435, 0, 0, 0.001503066611111112, 0);
INSERT INTO public.search_totals VALUES (20, 'probe', 0, 435, 0, 0, 0.001503066611111112, 0);
INSERT INTO public.search_totals VALUES (20, 'proof', 0, 422, 0, 0, 0.003913138000000049, 2);
INSERT INTO public.search_totals VALUES (20, 'proof', 1, 6, 0, 6, 0.00033765100000000825, 2);
INSERT INTO public.search_totals VALUES (20, 'proof', 3, 1, 0, 2, 9.603999999996393e-06, 1);
INSERT INTO public.search_totals VALUES (20, 'proof', 10, 1740, 0, 6960, 0.018053721999999894, 4);
INSERT INTO public.search_totals VALUES (3, 'deg', 100, 1, 0, 59, 0.0002894304761904778, 0);
INSERT INTO public.search_totals VALUES (21, 'proof', 0, 9, 7, 0, 0.0009008700000000015, 2);
INSERT INTO public.search_totals VALUES (21, 'chain', 0, 1, 0, 0, 0.00012311800000000019, 0);
INSERT INTO public.search_totals VALUES (21, 'deg', 0, 1, 1, 0, 0.00012311800000000019, 0);
INSERT INTO public.search_totals VALUES (21, 'probe', 0, 1, 0, 0, 0.00012311800000000019, 0);
INSERT INTO public.search_totals VALUES (21, 'reach', 0, 1, 0, 0, 0.00012311800000000019, 0);
INSERT INTO public.search_totals VALUES (22, 'proof', 0, 2, 0, 0, 0.00026099699999999545, 2);
INSERT INTO public.search_totals VALUES (22, 'colour', 0, 1, 0, 0, 7.415183333333321e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'corner', 0, 1, 0, 0, 7.415183333333321e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'count', 0, 1, 0, 0, 7.415183333333321e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'loop', 0, 1, 0, 0, 7.415183333333321e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'pattern', 0, 1, 0, 0, 7.415183333333321e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'probe', 0, 1, 0, 0, 7.415183333333321e-05, 0);
INSERT INTO public.shelves VALUES (49, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":1,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (3, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":6,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (2, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":7,"shortest_path":4}', 3, 2);
INSERT INTO public.shelves VALUES (48, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":2,"symmetric":false}', 5, 5);
INSERT INTO public.shelves VALUES (4, 'slitherlink', 6, 5, 'medium', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 3, 3);
INSERT INTO public.shelves VALUES (9, 'numberlink', 7, 6, 'medium', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (10, 'numberlink', 7, 6, 'medium', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":5}', 1, 1);
INSERT INTO public.shelves VALUES (11, 'numberlink', 7, 6, 'medium', 'pure', 'both', 'generated', '{"pairs":6,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (29, 'slitherlink', 5, 5, 'expert', 'pure', 'both', 'generated', '{"clues":12,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (30, 'slitherlink', 5, 5, 'hard', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (56, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":12,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (7, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 4, 2);
INSERT INTO public.shelves VALUES (46, 'slitherlink', 7, 7, 'medium', 'pure', 'both', 'generated', '{"clues":23,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (20, 'numberlink', 5, 5, 'hard', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 1, 1);
INSERT INTO public.shelves VALUES (21, 'numberlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 2, 2);
INSERT INTO public.shelves VALUES (47, 'slitherlink', 7, 7, 'medium', 'pure', 'both', 'generated', '{"clues":25,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (43, 'slitherlink', 7, 7, 'medium', 'pure', 'both', 'generated', '{"clues":27,"symmetric":true}', 1, 0);
INSERT INTO public.shelves VALUES (44, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":20,"symmetric":true}', 2, 1);
INSERT INTO public.shelves VALUES (35, 'numberlink', 6, 5, 'easy', 'classic', 'both', 'generated', '{"pairs":6,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (22, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":13,"symmetric":false}', 2, 2);
INSERT INTO public.shelves VALUES (23, 'slitherlink', 5, 5, 'expert', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (24, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":11,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (25, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":13,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (36, 'numberlink', 6, 5, 'easy', 'classic', 'both', 'generated', '{"pairs":5,"shortest_path":3}', 2, 1);
INSERT INTO public.shelves VALUES (51, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":4,"symmetric":true}', 2, 2);
INSERT INTO public.shelves VALUES (5, 'slitherlink', 6, 5, 'medium', 'pure', 'both', 'generated', '{"clues":18,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (34, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'submitted', '{"clues":14,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (52, 'slitherlink', 2, 2, 'medium', 'pure', 'both', 'generated', '{"clues":1,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (12, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 2, 0);
INSERT INTO public.shelves VALUES (6, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":3}', 10, 4);
INSERT INTO public.shelves VALUES (37, 'slitherlink', 6, 5, 'easy', 'pure', 'both', 'generated', '{"clues":14,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (38, 'slitherlink', 6, 5, 'easy', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (39, 'slitherlink', 6, 5, 'easy', 'pure', 'both', 'generated', '{"clues":22,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (40, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":16,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (41, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":18,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (1, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":6,"shortest_path":5}', 1, 0);
INSERT INTO public.shelves VALUES (15, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":9,"symmetric":false}', 6, 2);
INSERT INTO public.shelves VALUES (19, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":5}', 1, 0);
INSERT INTO public.shelves VALUES (8, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 3, 1);
INSERT INTO public.shelves VALUES (13, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":11,"symmetric":false}', 3, 1);
INSERT INTO public.shelves VALUES (14, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":8,"symmetric":false}', 3, 0);
INSERT INTO public.shelves VALUES (16, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":9,"symmetric":false}', 2, 0);
INSERT INTO public.shelves VALUES (31, 'numberlink', 5, 5, 'easy', 'pure', 'fill', 'submitted', '{"pairs":5,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (32, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'submitted', '{"clues":12,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (33, 'numberlink', 5, 5, 'easy', 'classic', 'free', 'submitted', '{"pairs":4,"shortest_path":4}', 1, 0);
INSERT INTO public.shelves VALUES (57, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (42, 'numberlink', 3, 2, 'easy', 'pure', 'both', 'submitted', '{"pairs":2,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (54, 'numberlink', 7, 6, 'medium', 'classic', 'fill', 'generated', '{"pairs":5,"shortest_path":3}', 1, 1);
INSERT INTO public.shelves VALUES (55, 'numberlink', 7, 6, 'medium', 'classic', 'fill', 'generated', '{"pairs":5,"shortest_path":4}', 1, 1);
INSERT INTO public.stock_use VALUES (1798585200, 29, 1);
INSERT INTO public.stock_use VALUES (1798585200, 30, 1);
INSERT INTO public.stock_use VALUES (1798585200, 1, 1);
INSERT INTO public.stock_use VALUES (1798585200, 2, 1);
INSERT INTO public.stock_use VALUES (1798585200, 6, 6);
INSERT INTO public.stock_use VALUES (1798585200, 7, 2);
INSERT INTO public.stock_use VALUES (1798585200, 12, 2);
INSERT INTO public.stock_use VALUES (1798585200, 15, 4);
INSERT INTO public.stock_use VALUES (1798585200, 19, 1);
INSERT INTO public.stock_use VALUES (1798585200, 8, 2);
INSERT INTO public.stock_use VALUES (1798585200, 13, 2);
INSERT INTO public.stock_use VALUES (1798585200, 14, 3);
INSERT INTO public.stock_use VALUES (1798585200, 16, 2);
INSERT INTO public.stock_use VALUES (1798585200, 31, 1);
INSERT INTO public.stock_use VALUES (1798585200, 32, 1);
INSERT INTO public.stock_use VALUES (1798585200, 33, 1);
INSERT INTO public.stock_use VALUES (1798585200, 42, 1);
INSERT INTO public.stock_use VALUES (1798585200, 43, 1);
INSERT INTO public.stock_use VALUES (1798585200, 44, 1);
INSERT INTO public.stock_use VALUES (1798585200, 35, 1);
INSERT INTO public.stock_use VALUES (1798585200, 36, 1);
INSERT INTO public.stock_use VALUES (1798585200, 5, 0);
INSERT INTO public.submissions VALUES (9, 0, 8, 'boards.txt, line 2', '\x', 'accepted', 'ba2fde48dc4174fbfc57892e');
INSERT INTO public.submissions VALUES (9, 1, 9, 'boards.txt, line 9', '\x', 'accepted', '2bd1425e4567be909c7395d1');
INSERT INTO public.submissions VALUES (9, 2, 8, 'boards.txt, line 16', '\x', 'duplicate', 'ba2fde48dc4174fbfc57892e');
INSERT INTO public.submissions VALUES (9, 3, 10, 'boards.txt, line 23', '\x', 'accepted', '0fafa557ee46e3258b5c13e2');
INSERT INTO public.submissions VALUES (9, 4, 9, 'boards.txt, line 30', '\x', 'accepted', 'ae4fc8833d313783d5c1dbc3');
INSERT INTO public.submissions VALUES (9, 5, 11, 'boards.txt, line 37', '\x0100020002000100', 'none', NULL);
INSERT INTO public.submissions VALUES (9, 6, 12, 'boards.txt, line 41', '\x0000000000000300', 'none', NULL);
INSERT INTO public.submissions VALUES (9, 7, 9, 'boards.txt, line 45', '\x0200ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', 'multiple', NULL);
INSERT INTO public.submissions VALUES (9, 8, 8, 'boards.txt, line 52', '\x0100ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0100', 'multiple', NULL);
INSERT INTO public.submissions VALUES (24, 0, 23, 'boards.txt, line 2', '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (24, 1, 24, 'boards.txt, line 9', '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (24, 2, 23, 'boards.txt, line 16', '\xffffffff01000400ffffffffffffffff0500ffffffff050003000200ffffffff0300ffffffff0400ffffffff0100ffff0200', NULL, NULL);
INSERT INTO public.submissions VALUES (24, 3, 25, 'boards.txt, line 23', '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', NULL, NULL);
INSERT INTO public.submissions VALUES (24, 4, 24, 'boards.txt, line 30', '\xffffffffffffffff0300020001000000ffff010003000100000000000100ffffffff0000ffffffffffff030003000300ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (24, 5, 26, 'boards.txt, line 37', '\x0100020002000100', NULL, NULL);
INSERT INTO public.submissions VALUES (24, 6, 27, 'boards.txt, line 41', '\x0000000000000300', NULL, NULL);
INSERT INTO public.submissions VALUES (24, 7, 24, 'boards.txt, line 45', '\x0200ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', NULL, NULL);
INSERT INTO public.submissions VALUES (24, 8, 23, 'boards.txt, line 52', '\x0100ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0100', NULL, NULL);
INSERT INTO public.workers VALUES ('lost', true, 2, 3, 2, 1, 1798586058.6393);
SELECT pg_catalog.setval('public.batches_id_seq', 114, true);
SELECT pg_catalog.setval('public.capped_boards_id_seq', 16, true);
SELECT pg_catalog.setval('public.jobs_id_seq', 25, true);
SELECT pg_catalog.setval('public.nights_id_seq', 2, true);
SELECT pg_catalog.setval('public.packs_id_seq', 13, true);
SELECT pg_catalog.setval('public.puzzles_number_seq', 87, true);
SELECT pg_catalog.setval('public.recipes_id_seq', 29, true);
SELECT pg_catalog.setval('public.replacements_id_seq', 1, true);
SELECT pg_catalog.setval('public.shelves_id_seq', 57, true);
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
