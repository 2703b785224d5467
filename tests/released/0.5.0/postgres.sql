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
INSERT INTO public.batches VALUES (95, 23, 24, 1, 2, 0, NULL, NULL, NULL, '\x28b52ffd604800ed0800c6d141376055d401300c6b48e1da1a4443d4048e7e65934180df953e08ce6b7bdb4644e4cdb698446ea1e8b0fae41aa676a86066126230c994640a37002800320012937b438713abdf589c48491148b11c549ec5c0f2990a0265f214c9240233120e8b10fdf8f95cf302be35ff3d2a0bd17790cfba642611ecedcedd793b7bf3f575cdb5e666d7aebb99b9716bdb76154cb56e5bdedeaecb5d6badcbbbcbb506525673b41521fa9b57514fb352899b6203c4d321120070393d50eab12965c4beba26b6b16406ab75b975eb75ebebcd35c71e201ae33f0cfc39a9970111920d6014245c4e0fa94a338aa0b023df53cc351f0944adc781d57b3094fea5d1f808001205104c2c5c4e1ecb100600501500a58e419070232e8f9632d1843303', true, false);
INSERT INTO public.batches VALUES (88, 21, 21, 12, 36, 0, NULL, NULL, NULL, '\x28b52ffd60c211b53b006a572c1243802ea703f6fff37ceed489565d54058d0d9de04ef2d85966b8304e8ec62bb311ca1eb1186d72773f606eccffda1deaef6d37da64effcfe3377d007c574e84b29a59429fd00fd002601dadeaa260c32b499a009c95219377247c938e7acb1febffae68beffdb7da668bfff1adb7e29aab76fd8febadb6d6fa5fdd6b53cfabdfecf8dff175ebf5ff65cec0d6eca3ed3da3912549d2589fab3573b1763a02dadeaa0c6d26681c478834a450b82773434d897a229d4a29e5d3ed46d64a2ab5da132dca3fd6575b5db56bcf8efdd66befbdff59e78cf3cd36ff5f6badadffb75ec79e3dd76cf3cd18e38b2daeb8e67febd56bfdafd6ad57f7a69efeffbff91fbbfdf7ebf6bd2ef534d18ba8a79a6dcfa0705155b608c2ca16186e1a396b993458b9f7389aa6b9d325b9edda8c19b8292a5453bb2c492b734f4d91e51405cee6b6a1a44a2a9c94158f2b861cfdff5ba69ee3ecd86bb9c11014615bdcb392f67aededfacc17088a3b9dd21911b30229c6aae1627cf17fc6f9defb9fabadd6627db5bb37f5bc66fcefda7a2543511cc7164b64d1c60fdc656b045f610b7ced7409b4bd55483abe8471e241576cf1c518e79bffafc63aeb9cff6db6d57af57fababaeb9fee35b5d5f198a2229922e926cc144d80ebfcf15ee70a743a0edad1299ba8430b2461a52d3463ae57f8cf1bdf7daff8bff73ce9aa997b375ccdae138a38963f985e247b2c23d9a33b0f58d3b5d92b6b7caa9481e1a3251e37bf1bd37db6caffdc7d6adebaa2d53cfb3dfecd6ebbf489aae2f7491a66bc60a3708d268ad903513f74e87147d62296a24e0e4f99932707e48612a0a693cf4e123e0441d0f0923184ef40970a28e048c52862340b19407e0443d4eac4668cb9e588a169da8afb860c60a93273a51b7b2af125c0cc5529e3e515f81c1021a0311f289fa958f2536a88864298af74cca36e55492dbc6f37bf26e98e8b2f404074196a2de629b50ee893abe125214874896f2ee89fa97a61e8502e9b127ea62c46c58c3e150ac9ee88d055aaecc112e598a3a4d4aca3625c5cf08cee6b69d4a1bb96f5612feb15ffffff70ab2587b8fdf1e5b2f3064c13e5729b26820cbdce91ef891fd636bedc55657ed177bfd66e6f7a291b0b21c5d2d33dc2cf305bec050dce91cf448a0668ca013165b6c71feff6feab9feff77eb751ccdcfe51a5f23c9da30d31596e3ebf562ed740bb4bd554378802a04ffffff5eff9572ffaeb1ebfffa8f20e7d8b5757d20e7d6335eea25e5feb56ba49c63cf9e2f815c75bbd43bcafd3bb646b97fb77eff8b727eff3d7bcd39cfd7e29c6bfd8f977a36e7d8b35bc73597dd7a8ec9ad56db258b2bcea4cc132d571d64e9b6e16ee486a21201c4bd87ae7c90a5db246d2da4380d215ad8b811214b9bdac849323227852c8d41dacc283b6e669454b96f2c7053a5152237aaf2c9b46d182c6eb78d6b8105f50a397669d2d089a5a8d2897a1389a496939f58ca4b70a23e28cb9b123ee82038512f72818150d53970a2ee0d827c53f0249da8c3c618f0a2e34e2c45914ed4c9dcca64793e064ed49ba028b0a3cd9e58ca2b70a2eea8d2200676089ca8bf518181c38540b1143d3a51ffa3044fd2a13fb194378001961a0f028186a8c11935242222a3b0a0a42049078105c6188498947612a0c1082d9059c48ccd88c8484152c8b01b5b1cf62d3d4858bf61a885ce46dc8a14002b21e7dbba952f07a48fb0e56d13d62ae3e2958241f96b67cd788cdd653c343cf163e1c671c0107109210a46bae4166632d91c2eb3f0bd80b7057e667d35c36f2a999a392e72db9f43c7e51da1168482cdefd1506b94501053609dc137b0c55a318d775137e059cae2077646382579050bf3fdfea33fd7bb30a5a6f466fe1914bbc102f3e6bb393fc061b38ccd04389b899764952b7f073e06be0c8255532f6ac782bd03862d668749414ac0ff144b23ad71165675762a707b065e4a0b6d37917a65eef73335d4ea37c056a21357f9e2d16bde7bf1b417ef8b6f774b4f3c966dfea0e878d166591cf4dd1fefbd34bff42ed1beb87e555d627f1b350d1ec7b9cbd409048280812865a13ca6ca4379101980f67c2fc0e9b5ab422b1ba4965381c8ef4001c8477e04cc0971923a8ce613bc26c40e63354ebbddd8ab824288d5e841a6d7603fbfa8be21038ea5a0ac7184a3358aa7b2a3b4dbe0035155808b5c3e7681f9d1889ee458669c4d506e1dcc6a82dda7100ad31856a0a10d2713c278bd31026c404ec0661f36ba8420bacea06089fb95be18f0860bbcf1898158802af20d1025619b9c9f143f20f8e7af052442f84eb0a99f5fc1d483c21082f89dc6472f714888ea2fd5fe9c1e5b08c2b0b00053a5842d2036eff16a28cf407080e6982a6a05a9f0b6e6d30ac0d4ff09df052d34cd230c745d0da388f9e8179d57dc1a41e7686de784edbf609bd2353340faac9941ec04f13f384091591b2828446aa48c3218acd7a5cf21866a01772c1ca5012c0c4656bc5171af457dee3b3da1dd82d2868043c25b6a7f6efd166137c2d5fe561e98280a435304dbff14de2d2739c4a1c8b7fd5dc7b18a5d68a8b025fa281c8a78f18958a1e365494dc1ad08f87cf57506fb9974e8fc4d399fa3e8c2145d4215ba6633a53947a54c330cd54c816239d1a793fcf147882687e8ea4d01', true, false);
INSERT INTO public.batches VALUES (96, 23, 23, 2, 3, 0, NULL, NULL, NULL, '\x28b52ffd604000cd0800061140376055d40130908040f01d00c29570d5058df66f200fa043f74f9ddef6b68ddccda059b2934cc5ac0da60d16b6f1d83708821cdc32259902340027003200d3a47069accca9cd765178a4429908744555924980a42345e2b18a402a43e233ddea743639115d93de0d459fe91bacb50d1339044ff99f1defeeff7b8f9997ffdf3ef79475d5a9aa3add0192eebfbac7abacd3f4fad4fdff4748011c5a615826431af1999ee90cfa148d46cb1009158c0fce06004b696142075d1a98e990679b0465348c02fdaf73ceade37f0e9e6959de97e852c2b6187968203c8418584a1e61860935cc7861edf3b2c9aef04cad353173ce654edf30171d0c05209400070496520800501558a51a26809a0d4e52da05a22d973d198802', true, false);
INSERT INTO public.batches VALUES (97, 23, 25, 3, 4, 0, NULL, NULL, NULL, '\x28b52ffd604100850800d6103e33708b3a90f5fbffd76b9a62ff19525b7e6c6d6a3e6712e8bd37dfb219698d90b449c8ea4fe554fafbb9c124070088ca4a29530a3400270032008f474376615b57325d66417504c25545a1a2228d70d09d5055d2222d0619151e6f6cb3e9b490d59cd6cc52e4f1ce4ce6ba298a08103eb8ff11c617f7ed7b0fbef8af51a13eddff8d0bf7edaeaa2e94342ad4f8af70fffff5e952a5021293865ae6dc34905278bc31bcc9761189f4e084e64400011871484c1a97fdc92e8961105fee12e310869b95cf7f8c30c21dc7b0668ad59a2679c429783879c080c4d496dc2e2008b7b2c9ed944ee38b8e737c595b3b50dcbbbb606c70243a26138608005015a8a51ac6340701b220544b1d08e1642866', true, false);
INSERT INTO public.batches VALUES (93, 22, 22, 3, 14, 0, NULL, NULL, NULL, '\x28b52ffd604303dd13008621774510919b033c323c5114802a57f270dc1266e1f4f3d78dfe0b783c030cd5f3088ce3934de68ae127ecaf5c6159cfbe1e6b1deea2a1dd7f2ad040c10cb531006b6c4dca24650a60005e007000324a295d7a9431c68edd11c0fff6f6f6ff8effddfeff2d5bb6fca7404a49462319b6a26d24cb2ef502792e0c04ba3a2ae5c1288b511f2ce403f28011f121db2c2585d35a36cdd66a99362b82ad2d8461b7c46535cdaaa5956c4b6eddb86b5209ded72f0f34a5998eded7284c2c345c08aaf06bec5eacb1b437225b51c596cd26ce463a08930a089f0e0d64aa10255b96a4dd9b912ce6349268bb21a4ffeed8b2bd67d3a671c629a9a43e7d4e3a299dd4a9a472fa74971e3dce489bf66cefa35b6d0e715a75f190b73a72616b12cad972222f5f4f20a122e3458d8ef735871748d131c3f1be96c160ac50300364c3fbdac0694354e92afc3636e4628d85bb19b6237c6b6984edb6595a4b4c6bbc180b0712982c9000a00abfde46dcad27d13505d000096334ded7152ec06040891eededff2dff29b0d3ff9202395dcb7f0adce8faff9f0237dd7fcbf64e76f4f82f63f7dffe1f9d02bb0b91b3ccd690896eb192e1c487a70a2de6b2654b5a18b8b01c04a847159e287c74b4935015627b5d56563a05701063000949159e58f82271c85749a8a1a552289811210a8b2ba50e70022946553a11602057aa414d52680dcf18c07fff428e23bd231aaac6b9e4ad4a0ddd98f8db2a988e3f32862959febcaba6202fc5296f599330041ae34c8b2c47a50b56835ecf32f2ce3ef117c86e2a52031a73429243bd10ec81ee6f23a9012a15099b7e1224c0e7e993a98bfe7a268111ecc24ef1d682e04147f7af468e09f70297abd95006eea1aa4336f603', true, false);
INSERT INTO public.batches VALUES (103, 24, 28, 0, 1, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (98, 23, 24, 4, 5, 0, NULL, NULL, NULL, '\x28b52ffd604500ed0800f6d1413750a5281d30353721976856353e2620ce833d57b7f3784208765940242479bb26cdf67fb93b255155d4c31143e39c60e388aad172ef2d53370027003400d580c4dc90c158575f308c454313a4c408448813a53045a6384d14052b075d796874685b1a4d36376263b321ac401dda0e126299045504ec9e7b8f1ff363c78d97cf7ffbd6ddbd6ddbfdfe0ba45aefeeee6a7dadb57e7ff7adf5ffbedd05525ef3f38c0eed0bbcaaa62091a8b90b0200030112182349298256edc13299849fbeb2e9b96092e2a9b5ad5bf7773eefdbd7b8051c6a590d27b1e7ac20c7190250408424484a1dabcbf299a0312361d34936618843318889573f4c28edccd231dad08dc0874581a404f24a0600501500a50e43986162ca1d2ded11179c01', true, false);
INSERT INTO public.batches VALUES (104, 24, 28, 1, 2, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (105, 24, 28, 2, 3, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (99, 23, 26, 5, 6, 0, NULL, NULL, NULL, '\x28b52ffd2071650300240686a86f7574636f6d657391a46e6f6e65a770757a7a6c657390a87365617263686573919600a570726f6f6600c2cb3f25739e7712cb00c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac6361707065645f63656c6c739002005015a0e4a0cc', true, false);
INSERT INTO public.batches VALUES (102, 23, 23, 8, 9, 0, NULL, NULL, NULL, '\x28b52ffd20a9b50300740686a86f7574636f6d657391a6636170706564a770757a7a6c657390a87365617263686573919600a570726f6f6601c3cb3f448f09aee69900c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac5f63656c6c73919200c4320100ff01000400e246bb800faa12961c9419', true, false);
INSERT INTO public.batches VALUES (100, 23, 27, 6, 7, 0, NULL, NULL, NULL, '\x28b52ffd2071650300240686a86f7574636f6d657391a46e6f6e65a770757a7a6c657390a87365617263686573919600a570726f6f6600c2cb3f5ba055b19e8450c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac6361707065645f63656c6c739002005015a0e4a0cc', true, false);
INSERT INTO public.batches VALUES (101, 23, 24, 7, 8, 0, NULL, NULL, NULL, '\x28b52ffd20a9a50300540686a86f7574636f6d657391a6636170706564a770757a7a6c657390a87365617263686573919600a570726f6f6601c3cb3f2a7e0594698400c3ae67756573735f766572646963747390ab6370755f7365636f6e647381ac5f63656c6c73919200c4320200ff0400e051bb300eaa12961c9419', true, false);
INSERT INTO public.batches VALUES (106, 24, 28, 3, 4, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (107, 24, 28, 4, 5, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (108, 24, 28, 5, 6, 0, NULL, NULL, NULL, NULL, true, false);
INSERT INTO public.batches VALUES (87, 21, 21, 9, 12, 0, 'lost', 1, 1, NULL, true, false);
INSERT INTO public.batches VALUES (92, 22, 22, 2, 3, 0, 'lost', 1, 1, NULL, true, false);
INSERT INTO public.batches VALUES (94, 23, 23, 0, 1, 0, 'lost', 1, 1, NULL, true, false);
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
INSERT INTO public.cpu_totals VALUES (1, 'draw', 0.0012501790000000006);
INSERT INTO public.cpu_totals VALUES (1, 'grade', 0.0006864819999999987);
INSERT INTO public.cpu_totals VALUES (1, 'measure', 0.000646621);
INSERT INTO public.cpu_totals VALUES (1, 'proof', 0.0007513159999999949);
INSERT INTO public.cpu_totals VALUES (19, 'ladder', 0.0074242459999999955);
INSERT INTO public.cpu_totals VALUES (19, 'proof', 7.436100000000195e-05);
INSERT INTO public.cpu_totals VALUES (2, 'measure', 0.0005403739999999997);
INSERT INTO public.cpu_totals VALUES (2, 'draw', 0.004521314000000002);
INSERT INTO public.cpu_totals VALUES (2, 'ladder', 0.002742143999999988);
INSERT INTO public.cpu_totals VALUES (2, 'proof', 0.00048298700000000416);
INSERT INTO public.cpu_totals VALUES (6, 'draw', 0.0002258470000000047);
INSERT INTO public.cpu_totals VALUES (6, 'grade', 0.001347528000000025);
INSERT INTO public.cpu_totals VALUES (6, 'ladder', 0.000510216999999983);
INSERT INTO public.cpu_totals VALUES (6, 'measure', 0.0002660150000000014);
INSERT INTO public.cpu_totals VALUES (6, 'proof', 0.00022076899999998525);
INSERT INTO public.cpu_totals VALUES (5, 'draw', 0.0024930060000000025);
INSERT INTO public.cpu_totals VALUES (5, 'ladder', 0.001058865000000006);
INSERT INTO public.cpu_totals VALUES (5, 'measure', 0.0005735769999999918);
INSERT INTO public.cpu_totals VALUES (5, 'proof', 0.0003136260000000009);
INSERT INTO public.cpu_totals VALUES (20, 'draw', 0.22667680000000062);
INSERT INTO public.cpu_totals VALUES (20, 'ladder', 0.08594653299999784);
INSERT INTO public.cpu_totals VALUES (20, 'measure', 0.056573527999999866);
INSERT INTO public.cpu_totals VALUES (20, 'proof', 0.061933370000001584);
INSERT INTO public.cpu_totals VALUES (3, 'draw', 0.00239767799999999);
INSERT INTO public.cpu_totals VALUES (7, 'measure', 0.0002806960000000004);
INSERT INTO public.cpu_totals VALUES (3, 'grade', 0.0012519539999999996);
INSERT INTO public.cpu_totals VALUES (7, 'draw', 0.0012230480000000009);
INSERT INTO public.cpu_totals VALUES (7, 'grade', 0.0008040679999999877);
INSERT INTO public.cpu_totals VALUES (7, 'ladder', 0.0006422250000000101);
INSERT INTO public.cpu_totals VALUES (7, 'proof', 0.0004319890000000111);
INSERT INTO public.cpu_totals VALUES (3, 'ladder', 0.004286816000000009);
INSERT INTO public.cpu_totals VALUES (3, 'proof', 0.0006917739999999922);
INSERT INTO public.cpu_totals VALUES (3, 'measure', 0.0010411639999999903);
INSERT INTO public.cpu_totals VALUES (4, 'draw', 0.009313625000000013);
INSERT INTO public.cpu_totals VALUES (4, 'ladder', 0.003049378999999977);
INSERT INTO public.cpu_totals VALUES (4, 'measure', 0.0012450109999999973);
INSERT INTO public.cpu_totals VALUES (4, 'proof', 0.0013099900000000109);
INSERT INTO public.cpu_totals VALUES (8, 'grade', 0.0009189959999999983);
INSERT INTO public.cpu_totals VALUES (8, 'measure', 0.004927496);
INSERT INTO public.cpu_totals VALUES (10, 'grade', 0.0005638980000000002);
INSERT INTO public.cpu_totals VALUES (10, 'proof', 0.0002907730000000011);
INSERT INTO public.cpu_totals VALUES (9, 'grade', 0.0013053310000000033);
INSERT INTO public.cpu_totals VALUES (21, 'draw', 0.0016951050000000162);
INSERT INTO public.cpu_totals VALUES (11, 'proof', 0.00020099900000000032);
INSERT INTO public.cpu_totals VALUES (12, 'proof', 0.0006304280000000023);
INSERT INTO public.cpu_totals VALUES (8, 'proof', 0.0019462439999999928);
INSERT INTO public.cpu_totals VALUES (9, 'proof', 0.006265573);
INSERT INTO public.cpu_totals VALUES (13, 'draw', 0.0010706209999999973);
INSERT INTO public.cpu_totals VALUES (13, 'grade', 0.0005219370000000001);
INSERT INTO public.cpu_totals VALUES (13, 'measure', 0.0005817850000000013);
INSERT INTO public.cpu_totals VALUES (13, 'proof', 0.0006484840000000013);
INSERT INTO public.cpu_totals VALUES (14, 'draw', 0.0016739680000000014);
INSERT INTO public.cpu_totals VALUES (14, 'ladder', 0.000925426);
INSERT INTO public.cpu_totals VALUES (14, 'proof', 0.0004386130000000009);
INSERT INTO public.cpu_totals VALUES (14, 'measure', 0.0003232409999999984);
INSERT INTO public.cpu_totals VALUES (15, 'draw', 0.002157829);
INSERT INTO public.cpu_totals VALUES (15, 'ladder', 0.0017861859999999986);
INSERT INTO public.cpu_totals VALUES (15, 'proof', 0.0004978800000000026);
INSERT INTO public.cpu_totals VALUES (15, 'measure', 0.0005483849999999985);
INSERT INTO public.cpu_totals VALUES (16, 'draw', 0.0007845910000000011);
INSERT INTO public.cpu_totals VALUES (16, 'ladder', 0.0002558209999999998);
INSERT INTO public.cpu_totals VALUES (16, 'proof', 0.0001941979999999996);
INSERT INTO public.cpu_totals VALUES (17, 'draw', 0.004551450999999998);
INSERT INTO public.cpu_totals VALUES (17, 'ladder', 0.0018228500000000009);
INSERT INTO public.cpu_totals VALUES (17, 'proof', 0.00028442199999999945);
INSERT INTO public.cpu_totals VALUES (16, 'measure', 0.0006615530000000022);
INSERT INTO public.cpu_totals VALUES (17, 'measure', 0.0009553799999999987);
INSERT INTO public.cpu_totals VALUES (21, 'grade', 0.0003285680000000013);
INSERT INTO public.cpu_totals VALUES (21, 'proof', 0.0010207079999999848);
INSERT INTO public.cpu_totals VALUES (21, 'measure', 0.00033264499999999947);
INSERT INTO public.cpu_totals VALUES (18, 'draw', 0.00984127000000001);
INSERT INTO public.cpu_totals VALUES (18, 'ladder', 0.007684061999999995);
INSERT INTO public.cpu_totals VALUES (18, 'proof', 0.0003192349999999941);
INSERT INTO public.cpu_totals VALUES (19, 'draw', 0.0035701170000000046);
INSERT INTO public.cpu_totals VALUES (22, 'draw', 0.006457920999999998);
INSERT INTO public.cpu_totals VALUES (22, 'ladder', 0.0007358639999999993);
INSERT INTO public.cpu_totals VALUES (22, 'proof', 0.00029408699999999843);
INSERT INTO public.cpu_totals VALUES (22, 'measure', 0.00043316399999999977);
INSERT INTO public.gridmill_version VALUES ('0006');
INSERT INTO public.guess_totals VALUES (20, 'multiple', 10);
INSERT INTO public.job_puzzles VALUES (1, 0, '\x28b52ffd600800fd0500428d29289029e93f97f9c302bdf50338748f74db0a451cc4106c70f3cdf11dda3d91254d33b36b22a59452a6b643850747e331912031108110310b02394c433128278a9847353c8fc380fcbaaa9a8a3f22e6e5e99f86867777f8e7a66626e6e9a9f9fc7bad4ee38f8a7b6b6b6a6968e7b3fd676666bb8938f99dffaff77bf7b7fe36e76ffc7d3682c8260590f33856637000393049258045298a66515612588b80253196b280587804090087290a980ca252eec66c052b0c251cec40210a14');
INSERT INTO public.job_puzzles VALUES (1, 1, '\x28b52ffd6006000d0600a24c292a9029e9dbbffd90e2f03c65389ab7bde7424b81180204d9ec26c5738d7121adfddfedee14b42da5942905b61d04c4a1408271914160d110a909057214c292584e14a9674d3c8fd3507e4c443c34f48f295366625e5a3a8bfdcd66763ee36f68e9b46db55ef177b274e9f2f0eeec7cb5ba6d2da9349bfea6e65ffc7b7fedffebdfa0921a0990f32c4c18050688e271a01ccc121900509026e011690416a59865392a221e020b00f86a0a04031340141008580436c0000860e720b8a14001');
INSERT INTO public.job_puzzles VALUES (1, 2, '\x28b52ffd6014025d0d0006d94b337049930efc1a6617000a2886ac7afce1d87581c1ea3c52285fa302df1042a40d96b22ec3dac61f7fdbf4b7fe2bb42d539252063f003e003a0097977edb6d8b3dbcbb1f7bb59a2d2d3d2e2917bfd9529eb937fced0e71498b02124844027a18382071a096520dd370340c033d8ec3781a945a0e1164a92c08580ac4040a0617060a012420982c68420259110e8503994c56c4a9884420d1c49f96e733fe89d9746626a7a6dfd9c4c4f4db6a686766768687887f8d3e07092e3839edfacf9499ceba87873dfccfd66cc274c9d28fce4b7b5c2cd92d1629cdbfd5d0ee0140a31e96621c4fa322a51c50e3590eaa692c15bc3e2c0542030b1511069c80e65fb7d8c3ebfd369fb1ae7de9f36f2570f92df5feff6f22c61345cd528b711ad4723010e36128a861a9f4b0940712110a2a0433206002313441f50f62dcf4b8076dea8382e22100e2c0eb5a4608075c0e5e69c00151987923e6d00412dc008b111a71bf01f26f303e8001b6ddab80c3cb972235164311ffb392fc946a970831b0dda483432f6ed8568d218aed9970ff5e9242bc07029314a24b4961d51453cd960fa2dce1a66a176716df32');
INSERT INTO public.job_puzzles VALUES (2, 0, '\x28b52ffd60bd00f50800e6513a3070354a07fcff9fdea183baffaf380ebf2002076b29b376f0b3924fb8aeb852b9c482df2e694b80938387196d2965922930002400370047ff3edfe8f3fd5de3aebfbb9be051e64089482e0b7289481e261816b4981cad6a4455d40e1ad4a8a829a485d5d14404f8ff6e341e3e9f9756ebe9151311319f57d4d44c4d5565c9909d1d33b39e5e3adde0d90dd4c4584853932a487a580c84a8413d3a1afd31f391b0280c7c0416004c30118735e15c16e5aa541cebc25836904b85daecdae7bbfbe103013f66086e005110407f7f6a2626e2f179796a751a0fef773e9bc163dcc5dfbeef76a7a6801401130059c3a06c18850d01c70df9a6f2561abb292e75b235ed668415fffad0080b491b248fcaba9b48eade9d3956dad9c12614');
INSERT INTO public.job_puzzles VALUES (2, 2, '\x28b52ffd20df8d0500f20b282a9029e9ff0f735870bff3d23aca96fc8840db55a8b57edee0dee439442cbdd90731ef22aaf56c29659229003f3a304c40080c54041c5038248fb31c94b61e0da228ab4914268c08244d76edf38d4eabf5f4f93cbcdfddfdf0f8e31113153555152542849a9a89f9bc3cb53a8d46a8eceeeede3fa3efdbfefa767dfeeeae414551c2e369b4c5883c8d858805014bcc5994624ec3246659acc4344c15483c3404050041890101ffb491bb1e330005');
INSERT INTO public.job_puzzles VALUES (2, 3, '\x28b52ffd20e39d0500624b272b9029e9ffff8f4b78e95b0d740fef3ad076156aad9f37d83661318d9fd6aa846b4951b993ee7d4b29934c01003f4220ac000567020f2a1c9208620e4a638f067928ac491a268c08644d767d77e71b9d56eba96aca84e9e98a9a9a9978f8ff8888f9bc3cbde464751a0fefbe2fa1e2ef1e8dbb3edfdff577777d838a268647d4688c11891a0e124aad8145a39ed514082c905a160b0c01d3388b22e2210700c004c9bcba14d99e632bc782562370d903');
INSERT INTO public.job_puzzles VALUES (3, 0, '\x28b52ffd20bded0400028a232a90b5e9ff605ea5932c9beac2cabbfe8cae6bd363d6ef87b86d3fc6ecbe709a8880c0b4418d654b29650a2ea40a2810b481cd9090380090442fb3aa885a68efc22219358148d9bfababfaaf6e6a2a26fe8b6b751a6d1b9d562fee9f9b8afa6762222236bbffb7f3fe56e76fbcb239d7b02ac7f5a4076615301ce8294fd3306f7a87e52d1303350ff3380604010104003b470135c0cb48334019');
INSERT INTO public.job_puzzles VALUES (3, 1, '\x28b52ffd20bbe50400f209232a90b5e97ff9ee68875bdd75d29aebcfe8ba363d66fd7e08df6dff9994b0f6d15883c59d5e4adca494320568481560b442e331485820005098b32689450e024755132baa489af5a7a262feebc5cdd55ddd5c5caff5cf4c44343a7f554d45751a6d2baeff377a9dffdeeafc8d876b591e9304a15c8b54534183de63ed39cdc3241ac83908e718e39a7730101005004511810020d44ade690114');
INSERT INTO public.job_puzzles VALUES (4, 0, '\x28b52ffd20cd2d0500520a242990a7e973ff63d7dee1fb74caeee4ad5d4764ebbb8901e76b301f7a7c37dbd6ba01ead0074b4a29650a3f52090c028742c2c22a10240b6238097b6e7a9483b967015c4f453557f78f47fd9ecfc8c9cacbbcbcbbbaa9a99a9a89898a9babab9c8c7cfee2bfc8f079d5e7f3d9dd7dec5632e6c60445cf3d151405182c0b4271092469ce694c631847694d7268c841c14007008494c0a7ae063980c598230001fd55a0');
INSERT INTO public.job_puzzles VALUES (6, 0, '\x28b52ffd600902bd0c00f6174b35604b930e32aa55003e99084080a50b1d0190a06316d0b8957f7b94a636ed5efd5e807a73e27ff2092164a0a2d63e52e396522629033c0041003a00baaa9a99691b7dfe15138d88877711975b4cfff6ff4f2fcfff21828b02a020f2582099166412a99898c7690e03b11e5a03add660a2a8498b314b25429223418dc752c18593c2c00101c38302010c50804c1e6c824c883c188e8684493299a07034905814ffe21edeafde55aa5259a13a757bfaa75a9d98973f2aae3737948a0c150eac0102a625219950aaecdf69f5e2feea74666a2eeabfbbbab9464463fe97e072eaac2e6ff7c7ff692018d4188787666a8cb3a48611b97052346cb0e0e00201a5a8d63f316d3badbf2aea299eef37e6e9ed2d465c6e4fcf973f93a0883d8de6c0a0864190c3188db5f644968a17ce2b20a0029999c07a099241011d79a4bb5020a426e11d133c2d1eba70c39ec78524300908983f85036ba00311b080002c36fd5de883e40481014b10236fa622b42574d1c6eefe678d0beb8ea90807438c210a900ceac61e4c3ec61ed0475cc9f7671cd4a6632b803d');
INSERT INTO public.job_puzzles VALUES (3, 2, '\x28b52ffd60cb074d1e00f6b1993c40539a03679c155e5905832f588b7a67ce38408ec1802c5d6c5580105297fff5a7ccad5c995777172058dca414b9b2b7c4fb6eecb7ae07239129a514870083009000dbffffcbffd24351724ef445927a52839cacf091a47459ddb4570c4c78a82142050c07261a2c44b5440424faa020ea084985928f0b14a4927f67c6ac9933e6ac19b37f6ff776f6ffee66e67feeedf565ff6c7d7b7977973d2c6c997f67966dafff6fffff2fff3b16869120023261a44a2124222462a3b449276a8e3aea9c36d52741499fcbb202b045548ad1a39c73515608b556ddf42e8b69da2b1618527c48d0e0c4bbbbfd9f7dfbdf7dd9328aa29ee7e2a42449a3e450d47b26346bbd2cd6b457163e38d0d8e0e0a4193b3777ff73ff33ff7b58b697d9fe5f5e8662343dcf6c138d9433510daa90e3209c97e54d7b75b2c00928a1200763d6deddffcbdbfbefdccccc4db1fcaff37fd680a6bd0a99a163848d17fbc024840464aa212198b77773532cfe4cf349af49ee7166849e87c64923842e4b40d35e9d588121c5870438dcf99f393bc36c4f10746075539451441f278252245107922e2b40d35e4540c0c084871a32bc9997f95f5ff6cfa6249b7ce2a3f245a74a0a825a044db25e1680a6bdea50a9542a1517ddcdcdce8c97ff9d31e6615966194303079af66a868e11365e40c841b1fcafff4f313e3929c8a1513a384117d50ae18b2ecb408bcbe572b9fcb3f6664cb12ce3656fbae9b42a6ba49e8b143e37a33a61bcac02eebecb96f967ebff8fb638e5a390b668a25ea3629c507ce4651168da2b143776c4c870c21e984c23d1c73a2f33ef2ec5f2ffbf6cd9a150be27a29e38b5f8686c509af339ef0a80a7a8d1a1352413142405e514a6037002119120d17a11702cd3386232814c90a42085340611c85023d2ab8474204e9196a61eb9393cf15c15f401a8bce500bf424ddfbef3801ae47bef9fea36843c643729c2770be56133a4de6abb0adb8e472c8967d4a85e63cc85cb5015090ed559d0e90779c533868b8a709cf23c1e9913f4b7c66c6f55143d9d0a0b120ab8b61adf247ddcc120f32f96879ad61bf93fcfef090bbea26e3a68cc439a2fb2a229d4ba19332d0613df9d3f960451eff9a3720efc486725ddff0c5857f98d70be9cde9dd37143ee4cf50673b00513f9c022b3aee231a6c4f0c6580c6831373d64cd080426eac6690b4a2ffa05ecc961cf1efe77bf10cc48965e8c243e88e1b088795235d60fc5117023fd6018a86133b79d355a61aba136f6363cf5ebbf399ae4420106a3240a4983bedc7b6f80f061cfb43729f703ac4acbc3cf4e47e1b18639c2a7bb15ee3f2a587aed1a7682ea9e01ab01');
INSERT INTO public.job_puzzles VALUES (4, 1, '\x28b52ffd603f056d1600c6a67a3e508dd20184903681f5912481567ed2cd4168b12f883dd64045c1dd8da430d607ffb925d9c3666e70034d7eea96524ab2e5d017c6cfec1e6cd99729a59402660067006600124626d584606826334532500c8988a623739134b5eef2f636337377b7bb7b7f3f3bfbfeb265cc9a397bc69e39f3ef6fc68c9f7d7d7b7957c1a6d6e5e5ad75ddeb76adb5ba0d6311423c3e30b423e3f131b281464f9331d208a2a2a8b926a3484a4fa397752114321e87c9060a7373afbbff7f3366cbf6d7a394907b1527c168a226e5e48c6fbe69baac76daab040f4a8020202285efef3363d6dfeffffbebecdddccccbbb1a9bdd5e5ee65ad797a1d6a6f83849df33498a7ab0490ac2d62e8b9df60a830004230a589cc838090d4a13ba16e1b4d0cb624e7b65c2c073c161000ae7e7f6eeee66fdfccc96716fd71aa9e9286caf32592014b5373df14d13a297f54e7bb542434a0807124ab7b7f3376be6efffeeedfd0d36ebebdbebb542334ea94255e0a326859c9cb359288b8c2ecb9df62a174e7bc561b211a00fa430d8f0f69434b6265d2429f4e67c954741d0357859009cf60aa3c3021213303e885c2e1f1a67e65daeb5d68ac5c918411638dd23c108e56befcd7959164e7ba5a202040f190bad710242e261a12025181a82b94c25cedefeffefccb7d7bdd647826694d055e08c0163a8011a253226050505e56918039002199120cb0312805121294f41a404221648604a8a4a0a85e1f44adb4463bb628f3db1d093d2ff6c722cd32a6b8e2e5d405f29a3fafde702223dd13fc0efd5f1282ecb7bd79ea731508c9bc93a658b90322376b28aad5891a10b3d4f8edc1bcc1d9809113f3e12f3ecde2e159aa41c592167c69f45a170d229035880eb27583e9ae4c3f29dce0072d14859f289f1eb4d273c158046a991b851bdd13153def58568aab13012306460a69d490a0ba7a13aaba28c93039cf54ed36d5235b07ab044606c5669a1141a56b5dfbe60b6c839a801');
INSERT INTO public.job_puzzles VALUES (4, 9, '\x28b52ffd606604c51400d663733c508b9a0330486762f68d028051fd71a3b367572b2c1b9f99b165614d03ed7f951eaceceef49acda100785691dddbb6d8b862d4b68d30d0a032a594525d00650065001d154aa50a99970e8b060353a134ffaaabbbbcacaddbb8b5b77bf3d6bc75e3c6dedecdcdbcbcbdbe4d9bbab6b2aeaac5e65f5bf5bffb5f59f9ffff6d5a63b09141b94c0c4c068583c215b9e81e1841c9b9f89c93cf64125912ca300801b2aaaa48520ecab0000e7786030384c483c2a918c15ca6a5c10c9954e56291c0cabbbbccccddededecdbdbeadab4b9bbb76eedecdcd6b70f6cfe95b5b5ff679426eba99e7ca439c109f4485435df2465d883c39db1b041e2e24304a26244a323c39a1a2197af3b9f8c11ba260ac6f9442f46279dab9cccb0012517105011093a508c38e09053b37199188cb44c801b6d55fddf7fed7fe9790e3e18e1bba8f7c42b7aa4e99a109461020c5c7c886c90e8ed76f76debcbbbbaaa159bff7f55b5aee99a3352ef7a96f45801110e7766e2014304cb0400e7756de5ffcac9898b11ce4904bd088aa62849958464864138dc99021a383c5850a164779d9bdd62c3fddf1504410b46f7ac08467092d47c51ce89cb30020e770684c483225290c152a95034becdbdbcecdab6979575ff3f5fa8119a3434954719498a0da002199120cd0312c0e2a81449482042a26ad87fe68192027c61c0d641495f41153d53979e91562f9d80259d36d8303b8a52a9eafb62faf6f9f783bdc0eb731e637c16399f5460a7d3eebbe60680b9a5c324c4278be00413b93529050bea8d6aedf9800e0e1c0554d321ec3e40418f86b9b26438cd17adf1d73c69e104e276e44b8aa65e1b819028394911949a207a29d4bacce93e8bc1f8504e58e5c9f487e8896109bf56afcf5d3d5d7e0e7396a2eba1559a2b1623e6c0a24564fe');
INSERT INTO public.job_puzzles VALUES (5, 0, '\x28b52ffd604d01150b0056d646356069930ec0b121d014303223a3aa6000810a23c1b89df8ff7f32227a447a8f800ef6569faf268d36925ed98e5a57a1c6973225990239003c0035008676bdde6eae6b053275a6fb5a6f7ddf66b67df6998e0ca2820511930909a22262421121823c8da8699652ca691ecdf3382689e4a808638110cdf43c5683b13030fc8ac5c58501092c2e1c2834a088a48b048532b948130c242e101594c825b36666756db7f77a86863edfff1d8f777778fcf98c01180b00865f7960c181837a9850bb62d1d0c5f3f9fffd7c76bb6d9b59ad3590c9cccc7466df3ad39603914011c981a8b5a015458f2701187ee5410202012650c1cc6cdf37dbd9198dbfdfe121dafbbad61ec864de326b674a0f044d0d0ed5584f646a204745d46a9822491a004b63c9cfb6bd190776361abaeec144e6de3bb4817f6b02042e5bd73078ef688b19f672d56c008b93b5fc8286e09da26b9f356619130c8da396f67e627bb37d100014');
INSERT INTO public.job_puzzles VALUES (4, 16, '\x28b52ffd6027020d0e00761a5538604b930e50c1d918400376ca0aa009b797b60d46b2b3aeb32df96f766bb08aec4d861a3baae264b5fd761342bed064115ca25d3e52ca246541004b004300cae76f6e32322e6aeaf5cfe331110f64ba51151333bb11bbbbf1da8dc777a33e1966069107c47a8ec9036241a1a2aa878aa23639a7390de79e88d168516b98ca158adafd1c86c43339d56b48bc464444aba6e730e718a612a0b95e04307480b0e08286898b0616d2b344ac37994815139e45a9b0382692c9d28d9898f93c2a2e32726eeef9acbcbbabaaba0189c7538e8320f74c518318c371ec31697218e3c1540434d76b153c14b020e1062e28280ff7282ed68b5812ea929989c7a7e626277faf575ddde5655e56d6fd9e73ffc410cdf57244e0f060826dd8d555fe5e559f8a9ad8cd5a053deca120aa4953e45eab982451ac612a039aeb05510141060717008a0422a12e47dd6ff2f99cfbd5d56766824c37062b20600299895a0f621ad019c2b318384a695ba8d2544cbe2094e2ee0da7619746d420e0e5863d7ad3b7a2098e622eb13c8c6a077bbec6f246247f84f587c17160424360d500c107604b0854f2bc05c780c81c4ada610b66e46c9386300612caa07884fb69d0bc2d4c28');
INSERT INTO public.job_puzzles VALUES (7, 0, '\x28b52ffd20bded0400028a232a90b5e9ff605ea5932c9beac2cabbfe8cae6bd363d6ef87b86d3fc6ecbe709a8880c0b4418d654b29650a2ea40a2810b481cd9090380090442fb3aa885a68efc22219358148d9bfababfaaf6e6a2a26fe8b6b751a6d1b9d562fee9f9b8afa6762222236bbffb7f3fe56e76fbcb239d7b02ac7f5a4076615301ce8294fd3306f7a87e52d1303350ff3380604010104003b470135c0cb48334019');
INSERT INTO public.job_puzzles VALUES (7, 1, '\x28b52ffd20bbe50400f209232a90b5e97ff9ee68875bdd75d29aebcfe8ba363d66fd7e08df6dff9994b0f6d15883c59d5e4adca494320568481560b442e331485820005098b32689450e024755132baa489af5a7a262feebc5cdd55ddd5c5caff5cf4c44343a7f554d45751a6d2baeff377a9dffdeeafc8d876b591e9304a15c8b54534183de63ed39cdc3241ac83908e718e39a7730101005004511810020d44ade690114');
INSERT INTO public.job_puzzles VALUES (7, 2, '\x28b52ffd60df04bd15006665753b408d9a03ec7a6ecbc27a3a74b0d8bcf05142a4a2387ca83e2cee989d0d3e83a163e84812911716c503807f65777777831e99c9dd64021e24a594526000600067000e3cae38c2b17169c009b1e383c1884683056fe4676ded6deee6ded6fe79999795ffdd55d55f373739fbefe4dcd4cc4cc5b874323f33d9b9c97feeffa7fed0856112706c28e8888ff2c171a17220741c74390f7ce0033958941ee56064d92204abbbbfeeaffa635c7293c9fd5353a7eac2a2c872305865109639539ca087a22ccbc6cdb27652e0a1c040c0446b2fefee9f9a9b3febaaaaeec5e54fd63ff7ff53ff176599b330285d2e939e333d2e52d173cfb26db3ac5990848ca8a0e1438649d165d3e45c13e6a26503d02c6b122a954aa5d261777595b535f5e7eed664b2194839177cd52565cff3542e5293e3c407932c1bd32c6b1c404a442a0c9cf0ee2effcab93f737676966591f45456f61cac1e946552644d568c96ad9b65cd43038288071927dbca1a029a658d12e28405121ef28009e563038b140acdcbbbba17178e304b7a92f39e08b2aa298a6065c18a9a2c1b45b3ac65d800522252518259ff666586c9c5260aa2e28355eeba60045dd4bb1e84a667d90234cb1a82011624212340f0aa26f32767ff6d3de7b8a892a0932a2866a8b1a5253414264849791a0e70821191209d07116028999429992013242529a4313de140231ad0216679887ecd15554397cd45684153bff39f2e95eda87fd9cda13fd25649957286d539eb4639934d79177ae636945ed58d06bdb511b143915c97ee18321f7683d1cbac584d06f119dd664edd70d8d269512b004c2eff7a396f74af82700749f4179dc2838d8335ffa435520d9123c948050c7635882f6ebdc6ded13a6c8b6173fa3f7fe60092900bdc8ff029fc4120c6d6de2e336c24aa273527ac56d9d2f6b3f328e1d498239d962d71ffa51793992bce82a97bdea706');
INSERT INTO public.job_puzzles VALUES (7, 10, '\x28b52ffd606303851100a69d603a604dd30153688a3aae5e743fc6db01b2295016cab469778371ab2d5433f03f095b6e39adb92ecee92822a5c89644ce0f43691ab17240524a2905480058004f00dadbdccdfdefeaebeceddecebebebdcccccbfaafaeadacfbbfbbaa0ac9fcabf7ebfe2bffff2bebb24ca391a03251609912e552b1c0a483cd11518e373dafc9f73829c6c6da654908efb20038dcd58524420808111211cd838b687aff6f6babffb3b6762f2f818cba36feb7e1da4d3e2fc2269d7ca2896a0ff55e7c3c07bc2c0a87bbba30e204070720dc4233592209a632892412635a2e0c3092060b24cc7f07223618c858fe67e6ddfd575d48e65f777aafc1483d987c10729383a2399d6bd1655538dc5586cd66b3d9a8858672994c9342415d75f5df79fbffdf1792695df50845f64c381fd5a0275d836234a30b031cee2af24080a14045c6f23637f37fbbfb3f831ed33d9374ef490e4a929863113ec82e4b80c35d692871a003c6840fcbcbbcbcbdae0d5f6548c12932c7339d9391c117a16c148ba4cb0ae070571e4c540851a8e11d3536131795677370821109a4d90111602c9b98904cd0a690650c3d056790172d3ccca44a2dca0365f31686e693641e622d600fe38fc5788f983c266f7de7d267038dbe47d498b03d1c5066c5eac2672d1bf350a831c9464831f44f094e45ec5548f37f1173ded56fccc97f25bd3ec5ca133b2cfb543974e7c2a2684eac10864961bc8896f5f9c36149965ccbd31141740f0ec3416100cfa3d3d3e6bdb5fbde18afe45030afa206');
INSERT INTO public.job_puzzles VALUES (8, 0, '\x28b52ffd20cc350500c24a252a80a9e99b0919664782c8e8f6475e8a869253e26ab59d98fadf462f3021634792b0263522532d659232053e9e81e282a0e2a1c1426042c1b1583551acb5d580605442a3821a8253edda67f4fdcb4babf514f5f9c4e3ffcc4cbda2625e9e5a9dfe1d8f88777768f4d9030fdff9dfdd35eefac6e4a17a304512c5a016498e8887691c672d004da3301665312860d68304248884c34205004d890103720e000b306d8102');
INSERT INTO public.job_puzzles VALUES (8, 1, '\x28b52ffd20c41d0500624a242980a9e9f3104da62e32c7ed1f514b0446c131dae2fa86b7a725fc99e5f6fb0ee99350938421a54c320587c7850089860a88010086a26a8c4a600fcc5934ca8135048a11550b87b16b745aada7cf272a6a66a6a25e4fadcecbe7f1ffdddd0f8dbecf661abbc6dd5d9feffbbbfefabbaba15a60204d8d4595341d441c4ab340cd9308acc5598f92404782102c049960500805008017440445226500bb51700128');
INSERT INTO public.job_puzzles VALUES (8, 2, '\x28b52ffd20cb250500928a242980a9e99c5c48a3582d9a380832ca861a61486ee007bdf3773789364928114f34d52104311429939429783c830463a24281621110d1b401876a530445cb81b5098172a48880dab5cf7787773ce63333ff1f11f17e775aad9797a8a8d7544dbda29e5a9dbed1670b54bbbef1ebdb35ee2295aac1c10335e6480f94f090ac436107d3280b01285890632d4dc2980603d1b01006006050cc012070e6e517b2740128');
INSERT INTO public.job_puzzles VALUES (9, 0, '\x28b52ffd20bded0400a20a242990b5e9ffe0bb6eaddc14abbb4e5a73bdddea498aecdb1e3edfed26ef8f0b4e13e841ffbf802da5942918960a9068080e1e0609080488c3711725390a48c05556e39a26e95dbfaaa662e2bfbaab7f2626e29f8a6af5fe9b8b6b751a6d1b9d87ecf71adb9d56b7dffbffd6dff91bff3fc95a5b50d254b9876151032e6998c500bde7294b4181224671d14b9ca72020120300e6294a4b96230366');
INSERT INTO public.job_puzzles VALUES (9, 1, '\x28b52ffd20c51d050082ca242a90b5e9fffff3ba566e8ad567e233ea29ff15f3d6c464fccc79fbf39f2f9f968cda082c677720a59432059a962a1128781000100e1006104ce19e5555d47397c37a525641affb898afa3d9f71719393959779593919f9fcc5454dcdd555d5ccc4443cfe89adfbf8bc5efba9ddddcfffd9bd6ccc8cc6445d4eca260a0b50a2e631388ba7f038c839348c6b164689a0656012090400081244c4e5d152464d3828');
INSERT INTO public.job_puzzles VALUES (9, 2, '\x28b52ffd20bedd04009209222890c539f98babea5f68d8376287ad08fc825d006bdb062793b87b64fd5be5774bc43e4d9194524a0118a60bb104068ca032a008b02ad7d714b9c593bca8aa9cf426dd1474fdcccbbbab9b3f2f2ba7a6aaaef28f8c8b8af927e7a66626222632645ce41f37ff1f15b3c99685314512d54fc331519a7698d71e446b9c3614ba0fad39c8410480c8230600a6391e1000a15aea400892a14001');
INSERT INTO public.job_puzzles VALUES (9, 3, '\x28b52ffd20c2250500b20a252a80b7e933b0538eae0ecf941f390e68d281584d34d6fed3de766f99e02da336ff77834b06185829a5942918963a805838180208121a0a00d4f2ae2ab22467f0262b723995c45cdd898afa3d9f717193937575979779593919f9fcc545bd3e31118fbf23ebbe5eafddefee3efe7aecfe8fcf6b27326648f440d373aa07a20e9a639ac42d9aa6305ad29ad614c53d146f412810080400841926a6dcd1d23e5d5006');
INSERT INTO public.job_puzzles VALUES (10, 0, '\x28b52ffd20dc8d0500220b272c80b7e93383321303a2980666743f2a33aa1023b0593dfd4f7bbbf619d206145ca6b6716060259526a5943205972808a0f2df21b520721a0c0cc443d43070b58759549bdc81a3aeab550e6102884858f7e2a6a66af75eaf989899daad9b8b8bda9dc7236276afee2e2b27239fbfd7e7f15f64dde72f77ef539f7d5464ac3c2caa9a3c09126025bcf638ee35a88196d6128d639686792407b36040100700594df5bc0b0c539a81d56a0aae07d003');
INSERT INTO public.job_puzzles VALUES (10, 1, '\x28b52ffd20da550500824a262d80b7e933001900d5a2834d46f7a332a39ee88841e8d6ffd34e9ff68b296829ae3ab5f4160c808856da9652ca1409800de4f2df41f7a02081451e08108f86a782d14549308a0951b22c38458528a0e25cddcbcac9dd9babacbcccdcb669cbf676fee67673fe7f5e53bb777555353321d935bbbf7dfe5e9fedc8da32a1a4a9923814016aa1f1226420f72cdc7318cd6b98a878cf418e01c120050091901b207867a64177768032');
INSERT INTO public.job_puzzles VALUES (10, 2, '\x28b52ffd20da750500720a262d80c5e933153346617a6c8058c8428c3053ca30bdf5adefe8c7e9b9671722b00c2111f6a8b088728e6c29a54c011a21a064f31f41f71280c90a055602e3a072bd8855d39320009caeeb515040924020ac9b1b332febea6637a7a6aa6ef7eeb272726e6a66be7b9bb66c6fe7eff5f937b2f3b7fb795eede7226b8da39a282b428f493510dd1341ce8b8a77701089c7450e1aa0739e41c6120700c0d4806094a006d6cc0c86bd18d602e801');
INSERT INTO public.job_puzzles VALUES (11, 0, '\x28b52ffd20e6c50500d2cb282c804bd2012631899e15d1e063f8821aa5c3296813b76dd1d7572c2110cd3cb4feb0e1e3b81004f46e296592291650820109db1bbf0a80174c0470742468446024fa581c5d4b72b95007e2f24cd6c3c2b36b33b3ffb7fb7c86864ea7e5f1f7bbdff110112f2f311313d1a1cbe791214ba7d1d06c0a19dff7dd5ddf767d3e7fd7869049e460a1541c9d2c4a0583d11079a4e6a061d0a490878a405432504a9b9461411107005f09020683c09a9781dd624ec65c050a');
INSERT INTO public.job_puzzles VALUES (11, 1, '\x28b52ffd20eac50500d28b282b80a9e99811991bb568e296f5d1068686db697b881067fa223e3f83575e24b4384c938da860842da594320578b8008087ff18a91255c4b1098d8c830b078a715634b9f71889c24d956439afa1b1ba8f88f8bc7ecfe76566b66c79575775757351313113133535171739595959326467e7eff57944b8ba33afd76bf7b3bbfbd806173386e88126e7bc07a22a9c922c880242d00c2cc822a034d792d60a92058b09880700815313515d96d348cc0160002fb3788132');
INSERT INTO public.job_puzzles VALUES (11, 2, '\x28b52ffd20e7bd050062cc292c804bd201cbc414db463b1c9dfb0d06a3675b506bbe717636cf8dfa710c50a682818d5fe00c64cedd52ca945207600201146d3b7e17040d151b1f031e0b1c131507164d20e88918456212452cd08a5a6b5dfb7eaf6734369bcee72522e2ddfd7edf673c1e5e626666c274e9e9e9746a6a16dd325c5aeb7b75ddebfbf67aadeefbba35854b268808c94361118be4a964384a4116c44128680c1ac6510f6b25340ca30e34302c020500434981b000c19df79901f6');
INSERT INTO public.job_puzzles VALUES (12, 0, '\x28b52ffd20fbe50500d28c292a8039e933301f4d0799db69842d379950d608dbda90dbb9db12c34454e5854756b026e43d6029654a32053dbf811130f14061001c48442c90234530519244930793220be5f2a84c9ccb5aadd5b5d9f7edec8a454b4ba3cf777c3e2f31131311efeef0f2e9b4342cf6ec7cc6e3eff7ed7d6d36abb50999be5eafd7aad55e755d5bab47c8642a482048941e1508b200f13c8dc1824051d0702447a0a15838cd40524aa908078608002d23445db0920d18dc790cf48215feebca');
INSERT INTO public.job_puzzles VALUES (12, 1, '\x28b52ffd20f3bd050092cb262980a9e9333043d4a229fc20b80e321900677631b266e83dc96eabc615a801a79129353175905226295397f806c9610a88600006130a07a49642626bc1188db49843e1f13418cca335fb8cbed379bfe39f4ff47a6f71afd7cc4c555dddd5cdfd5e514f6fbd56a77f3f44c4bbf3d90893ef33faadd946dfd80ea6dd840514b1f534a0680142294731054bb2204ab3948144c02168102459241e18020a0081512200093707ee9c000140c02f03cf242565302f5006');
INSERT INTO public.job_puzzles VALUES (13, 0, '\x28b52ffd20ff3d0600924c2b2e706bd201fcbfaac27ac88fc00b2d11bc54c57743c5ee8ed0b43be809d085c0df8f46a339070890d8bc9432c994021dc860e00868bb61a7e82028785c080028686038d283c2782695993491474d9c888e65a3a174d66a5dabd9ec76bfd7331a9b4da7e5f31211f1ecfedbed7e77874743a3b359ecf9fcbe66b3ebb6e153af655befd5d7d6ead7ea173e991019e93229cb46ba485828289a40240691481d4490836492004520940a4205a3622209006453a0abcb6058ce114511e89977a54d8bb8980128');
INSERT INTO public.job_puzzles VALUES (14, 0, '\x28b52ffd603d000d0700020f302c8039e9d3dc6666462d32da71b8c12960e0b86bcb8db6fa35fd126b305740038c696d7186078728a59452ca148fc8c08018f86f71e8704190002604020e2a2416e859124cb42611e581599145e102a950d4a5fb6666f9b43c3d35fd9ecfb6b6c7c7b8b8c9c9babacbcbbcac9c8c8c9bababaaa99898998a7a7a7b6c7cfeda9a5a3e8f86879798887868677776bf1b43a6bbdbbad1b0fbf8fb75ffbabb558639610245a205a940910589d4341eaae03158e941689ae438caa11c47d3a07868080c00bac888e86ae2aa7bc120083173c0aedc51997363c1b5960154b80205');
INSERT INTO public.job_puzzles VALUES (17, 0, '\x28b52ffd600501dd090036133e31706bd2012456d50350c0c865b133b6cbb1042e045b54ecee00359148a3f615be5541c8c8f91151132c40f1b594524a9902330026003b00ffa3f33c767767f7bb7ffff5efd77d7c2e74981d2a924986452e920984c50145594d7aa22b9aa8ebb15a8ba4aaaaa2c6c94c04e7f3ede9e5252a6a6e2e3272b2aeaaa6e6eaeef2322f2b2723e3de1e9fbfd7e7f11011efee1758d420a881baac0699244a9a38198db8e8c836fe6b6056143c243038080214322818c98551361956c92c900d96611e34918bc5d274ff777c5ebf01001403ca206070779999a898aababbabacb9a9a8b8c8b7a7d7e7e5e1f177758ec76efc8f89604909d5043d011a00c0958415e76029f059622000cff503b491ff0f0ec2000800018081f988bc19000187ade8df0a0f6db0a6808564cae0ab463c35404b1e2ba95fda30014001');
INSERT INTO public.job_puzzles VALUES (18, 0, '\x28b52ffd603900f50600624f302d706bd2019cab1a41fc2e38204569af18472a3e2e4a52b0bb23a46009ff7f3b22d7274f1b50fdc7504a29659229aa617998006c67fc222c2e2c0a141b010918924a04290946521389f2c028a9c270814c94e7b2966d36bbdde733b4b47c5e22226666aaaaa6a29e5e4dbd5edbef2d6eaeeeeae6e2de7eafa7974f4b535bafd56934b4fb1d0feff0f0f7dfeedb6c878c7fdf7cbbeff3997ffef26d6bf99ecceec2248a480a324591868983070142e3340e4860c0e1143c90a30c947a1aa74202220b005910921b6065105cf6d46eb91429cd805c1038e61d540028');
INSERT INTO public.job_puzzles VALUES (19, 0, '\x28b52ffd2064210300919cb8393833646337386161376137656266633330656133353862ab736c69746865726c696e6b0202c408ffff0100ffff0000c40c00000100010100010000ffffa4626f7468a470757265a5636f756e74a465617379cb3fc2b020c49ba5e39403021f00');
INSERT INTO public.job_puzzles VALUES (19, 1, '\x28b52ffd206e710300919cb8616238363966623130666132373466343662663234383465ab736c69746865726c696e6b0202c40802000200ffffffffc414000001000200020102020102000200010000ffffa4626f7468a470757265a77061747465726ea465617379cb3ff0872b020c49ba9403021f01');
INSERT INTO public.job_puzzles VALUES (19, 2, '\x28b52ffd609f00e50700f24e3732704bdbbcbe1041ee4204ffbc5f8e4849007d579d384b8831cd469a590badd240f5a06565b797d6f780a61a4cc1a1c164ef1405cf5f951847bbe7a4f8da2835d4713a37929845d0b857612a381016301bdedc1d9279f3f64ff596733ff5620de9dc3b47d15ac7a99825d0b857452830645c186428e942d11203d9ffbf3fa0731f696b8664ac11d5183f355b9a27660134ee5507181d100d141a09160f16bc2f69da14852b137bba54ae0845c9d7bfb7d65c73ae3977de20993f6fffff0199730e926432ed08259958324f8d1c5a61deb16e3bef03c10b6148236655010a0062c301001b06e43d8d0d3410c8e09f1959a10101183881f58214');
INSERT INTO public.job_puzzles VALUES (19, 6, '\x28b52ffd604200350700728d3231804b739c0b3f919596d646978688adbd43c0800bd3883c69ade1f76c6e2292d1a2eb640ad922bb70c712f8b7108a4c29050600158e7e16ca4183017236a04ba452491f89f83ab92c0816e0ba5d09299ccef32ec5f9d3f44829fa3331da324d3620245c586030f31270fbf62d2fd7e8016795d1dd911affc7a1acee0fdfb28157e1e867c9b8038a8bca802e0b14fa9ae47a0ca396c45f154ba3b049d5ba6e97b7b7b99b7b7b79b780db0ee0ba152415e47a0aab209489c84c0d53239d1346f0a3d430124aa770cb1e0209006a1cc106c2b86b0cd08061dd08011cb05e7240a60d4e0f');
INSERT INTO public.job_puzzles VALUES (20, 0, '\x28b52ffd20bdf5040092c9222a90a7e9ff57bfd714be5e7569e7bd9dec9246aa688965439cacb532273d6ab836464dfcaf2ac62da594296ea90619c1418191352c180602dcbba8c94910c2ab2c804b12883cd7afa9aa9bfb2b2666fea9a898883faeffddd5cdc5b53a8db68d0accb8bf9bd5ab771aff056bcd414d8fea3d108b4a4030d05b9c4669384681a2c42d5193489c48593828080600ca14935b9bd22e26c24abb210028');
INSERT INTO public.job_puzzles VALUES (20, 1, '\x28b52ffd20bde50400228a232a90a7e9efb8ed5e2cd33f5d184df576eb55fd5dd112cb8638d966cb4c837ab3a9010327767bd9524a9902b8520d1e18061c1049c3628120c03d2a82dcc34078d204403d029186fa775755357fdddcd44ccc5f3111f147c5f5fe9b8b6b751a6d1b9d5645e5f51bf7f7b2aef5771aaf546b3922e821bd063245098d84a22c8e31acb5e71287698c258cd31685838204003905030c56da9900ca');
INSERT INTO public.job_puzzles VALUES (21, 0, '\x28b52ffd600b018d090046d43e2f80c5190e7311eb94a341230785a558d6060140a45942d85e9e257b7f0b90eb4215ed46bb0d1fc50400f64b29939432360028003c00f7e1dd1d9e2f4f1f19d3df89a6bfa5d90e6ff785cc06344caccb0132492a130c277218384d154dd574e05451d438a4ea79260a7391080c14bfa6aa6eae17f7d6d6d4d26c68677686664bfb3353adbf9a9ea23a6d3bffbc4423221a13f501f7ffaba59dd9d0ee91a8a6e069400dc941395045411ad503395083b9eca22d9188000f08cf2664482a560591584c2c294255501685225dd4c5755901028bb600205888098501a3edc4bcfcf110d1e7df979798ced4ffeef0b7bdc5f5e6eaaa6aaa15f5ccee917916004058e229d586ba8db134c6e7100b38de59030240001018ee909b29106011c21a091801b99463a025582da610c018ab4119');
INSERT INTO public.job_puzzles VALUES (22, 0, '\x28b52ffd20c60d0500824a242980a9e9f391d1929c5c33c5ec87320c329a9a13ed389dbfdb1631218b1c9082bd337072d820a54c3205563c17262408d8a200422022615a9c454155d41a9c5421580d1531eb3d1b8d78fc9f99f94445f57a71afd7dc5cddd5cd4dbd7e7151ad4e4cbc6fb407aedb7e3edb69fbbeff8c6bf700721ec93594f34c0e01070093240983280b3b1a6314c519b486180f0c0a0105002000905ab3b1407c16a00c');
INSERT INTO public.job_puzzles VALUES (22, 1, '\x28b52ffd20b6c50400224921288035ea73113300ea9f6100cfc08f4a10e9b5b107363f9ceb59486cf13bd106153058fd23b794290517a42e068f0aca06020e020aab81da356194d3801596d0a08b7a5a8cf6fd3f33f37ab5f37abfe9d2a973ea7473bf7757abb2d931da31a6ef5bfd684db65dc414491584ae48b21ccb823ca75198a5803c881860f312c2a33c0c00230b060037471d35a066de953672e2380365');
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
INSERT INTO public.jobs VALUES (3, 'generate', 'Pfade für alle', 3, 21, 3, 2, false, 14, NULL, NULL, 'done', NULL, 14, 14, 14, 0, '{"accepted": 14}', '{"draw": 0.0012350959999999876, "ladder": 0.0038364000000000106, "grade": 0.0008300850000000012, "proof": 0.0005168929999999905, "measure": 0.00045240299999999706}', '{"proof": [14, 0, 0], "deg": [1, 0, 23], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588589.689575, 1798588589.689575, 0, 1798588590.219777, 1798588590.219777, 1798588590.219777, NULL, 5, 0, '[]', 'vm-1178-32ff');
INSERT INTO public.jobs VALUES (9, 'submit', '', NULL, NULL, 3, 2, false, 9, NULL, NULL, 'done', NULL, 9, 9, 4, 0, '{"accepted": 4, "duplicate": 1, "none": 2, "multiple": 2}', '{"proof": 0.009334016999999997, "grade": 0.002788225000000002, "measure": 0.004927496}', '{"proof": [9, 0, 44], "deg": [1, 0, 59], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 4, '{"none": 2, "multiple": 2}', 0.0018707729999999992, 1798588593.671344, 1798588593.671407, 0, 1798588594.402158, 1798588594.402158, 1798588594.402158, NULL, 9, 0, '[]', 'vm-1211-cf44');
INSERT INTO public.jobs VALUES (1, 'generate', '', 1, 1, 3, 2, false, 5, NULL, NULL, 'done', NULL, 5, 5, 5, 0, '{"accepted": 5}', '{"draw": 0.0012501790000000006, "proof": 0.0007513159999999949, "grade": 0.0006864819999999987, "measure": 0.000646621}', '{"proof": [5, 0, 27], "deg": [1, 0, 1804], "chain": [1, 0, 6], "reach": [1, 0, 5], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588587.477631, 1798588587.477631, 0, 1798588587.842675, 1798588587.842675, 1798588587.842675, NULL, 4, 0, '[]', 'vm-1156-508a');
INSERT INTO public.jobs VALUES (5, 'generate', 'Capped', 5, 23, 3, 2, true, 3, NULL, NULL, 'done', NULL, 11, 11, 3, 4, '{"capped": 8, "accepted": 3}', '{"draw": 0.0024930060000000025, "ladder": 0.001058865000000006, "proof": 0.0003136260000000009, "measure": 0.0005735769999999918}', '{"proof": [11, 8, 0], "count": [3, 3, 0], "loop": [3, 0, 0], "pattern": [3, 0, 0], "corner": [3, 0, 0], "colour": [3, 0, 0], "probe": [3, 0, 0]}', '[]', 0, '{}', 0, 1798588589.700833, 1798588589.700833, 0, 1798588590.235931, 1798588590.235931, 1798588590.235931, NULL, 5, 0, '[]', 'vm-1178-32ff');
INSERT INTO public.jobs VALUES (12, 'generate', '', 15, 4, 3, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.002157829, "ladder": 0.0017861859999999986, "proof": 0.0004978800000000026, "measure": 0.0005483849999999985}', '{"proof": [2, 0, 79], "count": [1, 0, 190], "loop": [1, 0, 98], "pattern": [1, 0, 13], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588596.608371, 1798588596.608371, 0, 1798588597.083242, 1798588597.049865, 1798588597.083242, NULL, 4, 0, '[]', 'vm-1241-9cb2');
INSERT INTO public.jobs VALUES (6, 'generate', '', 6, 24, 3, 2, false, 3, NULL, NULL, 'done', NULL, 4, 4, 3, 1, '{"capped": 1, "accepted": 3}', '{"draw": 0.0002258470000000047, "ladder": 0.000510216999999983, "grade": 0.001347528000000025, "proof": 0.00022076899999998525, "measure": 0.0002660150000000014}', '{"proof": [4, 1, 8], "deg": [2, 2, 10], "chain": [2, 0, 0], "reach": [2, 0, 0], "probe": [2, 0, 0]}', '[]', 0, '{}', 0, 1798588589.704293, 1798588589.704293, 0, 1798588590.198268, 1798588590.198268, 1798588590.198268, NULL, 4, 0, '[]', 'vm-1178-32ff');
INSERT INTO public.jobs VALUES (10, 'top_up', 'numberlink 6x5, style classic, pairs 4-6', 13, 25794489969, 3, 2, false, 3, 1800, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.0010706209999999973, "proof": 0.0006484840000000013, "grade": 0.0005219370000000001, "measure": 0.0005817850000000013}', '{"proof": [3, 0, 6], "deg": [1, 0, 340], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588595.210105, 1798588595.210109, 0, 1798588595.685323, 1798588595.685323, 1798588595.685323, NULL, 5, 0, '[]', 'vm-1222-e769');
INSERT INTO public.jobs VALUES (4, 'generate', '', 4, 22, 3, 2, false, 20, NULL, NULL, 'done', NULL, 21, 21, 20, 1, '{"accepted": 20, "off_target": 1}', '{"draw": 0.0070487300000000065, "ladder": 0.0019693229999999846, "proof": 0.0008489050000000074, "measure": 0.0006334519999999996}', '{"proof": [20, 0, 426], "count": [2, 0, 266], "loop": [2, 0, 141], "pattern": [2, 0, 9], "corner": [2, 0, 2], "colour": [2, 0, 2], "probe": [2, 0, 0]}', '[]', 0, '{}', 0, 1798588589.694898, 1798588589.694898, 0, 1798588590.263243, 1798588590.263243, 1798588590.263243, NULL, 6, 0, '[]', 'vm-1178-32ff');
INSERT INTO public.jobs VALUES (8, 'generate', '', 4, 3, 3, 2, false, 3, NULL, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.0022648950000000063, "ladder": 0.0010800559999999924, "proof": 0.00046108500000000344, "measure": 0.0006115589999999976}', '{"proof": [3, 0, 93], "count": [1, 0, 689], "loop": [1, 0, 321], "pattern": [1, 0, 0], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588592.348204, 1798588592.348204, 0, 1798588592.79756, 1798588592.79756, 1798588592.79756, NULL, 5, 0, '[]', 'vm-1200-75d2');
INSERT INTO public.jobs VALUES (2, 'generate', '', 2, 2, 3, 2, false, 4, NULL, NULL, 'done', NULL, 16, 16, 4, 1, '{"off_target": 12, "accepted": 4}', '{"draw": 0.004521314000000002, "ladder": 0.002742143999999988, "proof": 0.00048298700000000416, "measure": 0.0005403739999999997}', '{"proof": [4, 0, 88], "count": [1, 0, 62], "loop": [1, 0, 53], "pattern": [1, 0, 22], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588588.540819, 1798588588.540819, 0, 1798588589.014994, 1798588589.014994, 1798588589.014994, NULL, 6, 0, '[]', 'vm-1167-d30c');
INSERT INTO public.jobs VALUES (7, 'generate', '', 7, 21, 3, 2, false, 16, NULL, NULL, 'done', NULL, 16, 16, 16, 0, '{"accepted": 16}', '{"draw": 0.0012230480000000009, "ladder": 0.0006422250000000101, "grade": 0.0008040679999999877, "proof": 0.0004319890000000111, "measure": 0.0002806960000000004}', '{"proof": [16, 0, 0], "deg": [1, 0, 23], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588591.062793, 1798588591.062793, 0, 1798588591.472419, 1798588591.472419, 1798588591.472419, NULL, 6, 0, '[]', 'vm-1189-2f28');
INSERT INTO public.jobs VALUES (11, 'top_up', 'slitherlink 6x5 easy, symmetric', 14, 528719504664, 3, 2, false, 3, 3599.997177173, NULL, 'done', NULL, 3, 3, 3, 0, '{"accepted": 3}', '{"draw": 0.0016739680000000014, "ladder": 0.000925426, "proof": 0.0004386130000000009, "measure": 0.0003232409999999984}', '{"proof": [3, 0, 36], "count": [1, 0, 28], "loop": [1, 0, 18], "pattern": [1, 0, 0], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588595.722973, 1798588595.722976, 0, 1798588595.890335, 1798588595.877819, 1798588595.890335, NULL, 6, 0, '[]', 'vm-1222-2c9a');
INSERT INTO public.jobs VALUES (14, 'top_up', '', 17, 135961179048, 3, 2, false, 1, NULL, NULL, 'done', NULL, 1, 1, 1, 0, '{"accepted": 1}', '{"draw": 0.004551450999999998, "ladder": 0.0018228500000000009, "proof": 0.00028442199999999945, "measure": 0.0009553799999999987}', '{"proof": [1, 0, 56], "count": [1, 0, 153], "loop": [1, 0, 112], "pattern": [1, 0, 86], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588601.665662, 1798588601.665666, 0, 1798588602.164202, 1798588602.141986, 1798588602.164202, NULL, 4, 0, '[]', 'vm-1262-ff51');
INSERT INTO public.jobs VALUES (13, 'top_up', '', 16, 67936107813, 3, 2, false, 1, NULL, NULL, 'done', NULL, 1, 1, 1, 0, '{"accepted": 1}', '{"draw": 0.0007845910000000011, "ladder": 0.0002558209999999998, "proof": 0.0001941979999999996, "measure": 0.0006615530000000022}', '{"proof": [1, 0, 112], "count": [1, 0, 359], "loop": [1, 0, 146], "pattern": [1, 0, 7], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588601.65935, 1798588601.659355, 0, 1798588602.153577, 1798588602.117487, 1798588602.153577, NULL, 4, 0, '[]', 'vm-1262-ff51');
INSERT INTO public.jobs VALUES (23, 'submit', '', NULL, NULL, 3, 2, false, 9, NULL, NULL, 'open', NULL, 9, 0, 0, 0, '{}', '{}', '{}', '[]', 0, '{}', 0, 1798588617.743527, 1798588618.391438, 0, 1798588619.038771, 1798588618.391438, NULL, NULL, 3, 0, '[]', 'vm-1420-4d78');
INSERT INTO public.jobs VALUES (18, 'aim', '', 19, 53493998040, 3, 2, false, 8, NULL, NULL, 'done', NULL, 8, 8, 1, 0, '{"off_target": 7, "accepted": 1}', '{"draw": 0.002942470000000006, "ladder": 0.007189656999999995, "proof": 7.436100000000195e-05}', '{"proof": [1, 0, 34]}', '[]', 1, '{"off_target": 1}', 0.0009485637142857144, 1798588602.327621, 1798588602.327626, 0, 1798588602.472174, 1798588602.472174, 1798588602.472174, '[[3.975, 4.025, 8]]', 4, 0, '[]', 'vm-1262-abd5');
INSERT INTO public.jobs VALUES (15, 'aim', '', 18, 750182187392, 3, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 0, 0, '{"off_target": 2}', '{"draw": 0.001658505000000001, "ladder": 0.0017463759999999974}', '{}', '[]', 2, '{"off_target": 2}', 0.0034048809999999985, 1798588602.20491, 1798588602.204913, 0, 1798588602.269955, 1798588602.269955, 1798588602.269955, '[[2.975, 3.025, 2]]', 3, 0, '[]', 'vm-1262-93e0');
INSERT INTO public.jobs VALUES (16, 'aim', '', 19, 488965319463, 3, 2, false, 2, NULL, NULL, 'done', NULL, 2, 2, 0, 0, '{"off_target": 2}', '{"draw": 0.0006276469999999985, "ladder": 0.00023458900000000033}', '{}', '[]', 2, '{"off_target": 2}', 0.0008622359999999989, 1798588602.208162, 1798588602.208164, 0, 1798588602.290258, 1798588602.290258, 1798588602.290258, '[[3.975, 4.025, 2]]', 4, 0, '[]', 'vm-1262-93e0');
INSERT INTO public.jobs VALUES (19, 'generate', '', 20, 31, 3, 2, false, 100, NULL, NULL, 'short', 'gave up after 3,723 candidates in a row brought no new puzzle, 3,683 of them duplicate: this recipe has few puzzles left, so use a larger size or a looser recipe', 5287, 5287, 9, 2488, '{"accepted": 9, "duplicate": 5222, "needs_guess": 56}', '{"draw": 0.22667680000000062, "ladder": 0.08594653299999784, "proof": 0.061933370000001584, "measure": 0.056573527999999866}', '{"proof": [5241, 0, 16591], "count": [1048, 0, 5841], "loop": [1048, 0, 4173], "pattern": [1048, 0, 2], "corner": [1048, 0, 2], "colour": [1048, 0, 2], "probe": [1048, 0, 0]}', '[]', 3723, '{"duplicate": 3683, "needs_guess": 40}', 0.29574716068930856, 1798588605.603967, 1798588605.603967, 0, 1798588606.469881, 1798588606.469881, 1798588606.469881, NULL, 8, 0, '[]', 'vm-1295-69c8');
INSERT INTO public.jobs VALUES (21, 'generate', '', 21, 6, 3, 2, false, 14, NULL, NULL, 'open', NULL, 36, 9, 2, 5, '{"capped": 7, "accepted": 2}', '{"draw": 0.0016951050000000162, "proof": 0.0010207079999999848, "grade": 0.0003285680000000013, "measure": 0.00033264499999999947}', '{"proof": [9, 7, 0], "deg": [1, 1, 0], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588610.634369, 1798588612.832836, 2, 1798588613.352516, 1798588612.832836, NULL, NULL, 10, 0, '[]', 'vm-1337-1bbb');
INSERT INTO public.jobs VALUES (20, 'generate', '', 3, 5, 3, 2, false, 8, NULL, NULL, 'cancelled', NULL, 2, 2, 2, 6, '{"accepted": 2}', '{"draw": 0.0011625820000000023, "ladder": 0.0004504159999999986, "grade": 0.00042186899999999833, "proof": 0.00017488100000000173, "measure": 0.0005887609999999932}', '{"proof": [2, 0, 0], "deg": [1, 0, 59], "chain": [1, 0, 0], "reach": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588607.467678, 1798588609.007397, 2, 1798588609.027093, 1798588609.007397, 1798588609.815068, NULL, 8, 0, '[]', NULL);
INSERT INTO public.jobs VALUES (22, 'generate', '', 22, 7, 3, 2, false, 14, NULL, NULL, 'open', NULL, 14, 2, 2, 0, '{"accepted": 2}', '{"draw": 0.006457920999999998, "ladder": 0.0007358639999999993, "proof": 0.00029408699999999843, "measure": 0.00043316399999999977}', '{"proof": [2, 0, 0], "count": [1, 0, 0], "loop": [1, 0, 0], "pattern": [1, 0, 0], "corner": [1, 0, 0], "colour": [1, 0, 0], "probe": [1, 0, 0]}', '[]', 0, '{}', 0, 1798588614.272109, 1798588616.472945, 2, 1798588616.98832, 1798588616.472945, NULL, NULL, 9, 0, '[]', 'vm-1385-ece9');
INSERT INTO public.jobs VALUES (17, 'aim', '', 18, 938231707517, 3, 2, false, 8, NULL, NULL, 'done', NULL, 8, 8, 2, 0, '{"off_target": 6, "accepted": 2}', '{"draw": 0.008182765000000009, "ladder": 0.005937685999999998, "proof": 0.0003192349999999941}', '{"proof": [2, 0, 35]}', '[]', 0, '{}', 0, 1798588602.323707, 1798588602.323711, 0, 1798588602.45511, 1798588602.45511, 1798588602.45511, '[[2.975, 3.025, 8]]', 5, 0, '[]', 'vm-1262-abd5');
INSERT INTO public.jobs VALUES (24, 'top_up', 'numberlink 7x6, rule fill, min_length 4', 28, 191306291219, 3, 2, false, 6, NULL, NULL, 'open', NULL, 6, 0, 0, 0, '{}', '{}', '{}', '[]', 0, '{}', 0, 1798588619.853185, 1798588619.853189, 0, 1798588619.869065, 1798588619.853189, NULL, NULL, 3, 0, '[]', NULL);
INSERT INTO public.nights VALUES (1, 'nightly', 1798588595.186174, 'filled', 3600, NULL, '[]', '[{"job_id": 10, "title": "numberlink 6x5, style classic, pairs 4-6", "made": 3, "candidates": 3, "proofs": 3, "cap_hits": 0, "cpu_seconds": 0.002822827, "fault": null}, {"job_id": 11, "title": "slitherlink 6x5 easy, symmetric", "made": 3, "candidates": 3, "proofs": 3, "cap_hits": 0, "cpu_seconds": 0.0033612480000000007, "fault": null}]', NULL, 1798588595.19276, 1798588595.918272, '{"numberlink 6x5, style classic, pairs 4-6": 3, "slitherlink 6x5 easy, symmetric": 3}');
INSERT INTO public.nights VALUES (2, 'interrupted', NULL, 'open', NULL, NULL, '[{"options": {"style": "pure", "rule": "fill", "kind": "numberlink", "width": 7, "height": 6, "difficulty": null, "cap": 300000, "pairs": null, "min_length": 4}, "keep": 6}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "medium", "cap": 300000, "symmetric": false, "min_clues": 0.4}, "keep": 6}]', '[]', 24, 1798588619.832153, NULL, '{"numberlink 7x6, rule fill, min_length 4": 6, "slitherlink 6x5 medium, min_clues 0.4": 2}');
INSERT INTO public.outcome_totals VALUES (1, 'accepted', 5);
INSERT INTO public.outcome_totals VALUES (2, 'accepted', 4);
INSERT INTO public.outcome_totals VALUES (2, 'off_target', 12);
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
INSERT INTO public.outcome_totals VALUES (12, 'none', 1);
INSERT INTO public.outcome_totals VALUES (8, 'multiple', 1);
INSERT INTO public.outcome_totals VALUES (9, 'multiple', 1);
INSERT INTO public.outcome_totals VALUES (13, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (14, 'accepted', 3);
INSERT INTO public.outcome_totals VALUES (15, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (16, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (17, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (18, 'accepted', 2);
INSERT INTO public.outcome_totals VALUES (18, 'off_target', 8);
INSERT INTO public.outcome_totals VALUES (19, 'accepted', 1);
INSERT INTO public.outcome_totals VALUES (19, 'off_target', 9);
INSERT INTO public.outcome_totals VALUES (20, 'accepted', 9);
INSERT INTO public.outcome_totals VALUES (20, 'duplicate', 5222);
INSERT INTO public.outcome_totals VALUES (20, 'needs_guess', 56);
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
INSERT INTO public.pack_puzzles VALUES (3, 0, '4d1e0056e87111f4a7bca06c', 'numberlink', 5, 5, '\x010002000300ffff0300ffffffffffffffff0400ffffffffffffffff0500ffff0200040005000100ffffffffffffffffffff', '\x0000000100020003000401040204030404040403ffff0100010101020103ffff020003000400ffff04010301020102020203ffff040203020303ffff', 'both', 'pure', 'chain', 'easy', 0.275, 3, 2, 21, 6);
INSERT INTO public.pack_puzzles VALUES (3, 2, 'e8d5a055f8e2748c473808b9', 'numberlink', 5, 5, '\x0100ffff0100ffff0200ffffffffffff02000300ffff0400ffffffffffffffffffffffffffff040003000500ffffffff0500', '\x000001000200ffff040003000301ffff0401040203020202020101010001000200030004ffff01020103020303030403ffff0104020403040404ffff', 'both', 'pure', 'chain', 'easy', 0.374, 3, 2, 21, 7);
INSERT INTO public.pack_puzzles VALUES (3, 3, '7858695d3e31ede56682e97f', 'numberlink', 5, 5, '\xffffffffffffffffffffffff0100ffff02000300ffff04000100ffff0200ffffffffffff0500ffffffff0300ffff04000500', '\x010102010202ffff030103020402ffff04010400030002000100000000010002000300040104ffff01020103020302040304ffff030304030404ffff', 'both', 'pure', 'chain', 'easy', 0.754, 3, 2, 21, 0);
INSERT INTO public.pack_puzzles VALUES (3, 4, 'cc5a57a82fafc96b24523887', 'slitherlink', 5, 5, '\x0300ffffffff0300ffff0300ffff0000ffffffff0200ffffffffffffffffffffffffffff0300ffff03000100ffffffff0300', '\x0000010002000300030104010400050005010502050305040505040504040403030303040204020301030104010500050004000300020102010100010000ffff', 'both', 'pure', 'pattern', 'easy', 0.759, 3, 2, 22, 3);
INSERT INTO public.pack_puzzles VALUES (3, 5, 'ee95934ff2b7c8bf97143fff', 'numberlink', 5, 5, '\xffff01000200ffff0300ffffffffffff03000400ffff0200ffff0500ffffffff0500ffff0100ffffffffffffffffffff0400', '\x0100000000010002000300040104020403040303ffff0200020101010102ffff040003000301ffff0401040204030404ffff0302020202030103ffff', 'both', 'pure', 'chain', 'easy', 0.787, 3, 2, 21, 5);
INSERT INTO public.pack_puzzles VALUES (3, 6, '966125e50fd2f7cd0933da75', 'numberlink', 5, 5, '\x0100ffffffffffff0100ffff02000300ffff0400ffffffff0500ffffffffffffffff0300ffffffff0200ffff05000400ffff', '\x00000100020003000400ffff01010001000200030004ffff02010301030203030203ffff04010402040304040304ffff02020102010301040204ffff', 'both', 'pure', 'chain', 'easy', 0.789, 3, 2, 21, 4);
INSERT INTO public.pack_puzzles VALUES (3, 7, 'f5e1aee36ed571956fbaffdb', 'numberlink', 5, 5, '\x0100ffff02000300ffffffffffff0400ffffffffffffffff02000400ffffffffffffffff0100ffff0300ffffffffffffffff', '\x0000000100020003010302030303ffff02000100010101020202ffff0300040004010402040304040304020401040004ffff020103010302ffff', 'both', 'pure', 'chain', 'easy', 0.897, 3, 2, 21, 1);
INSERT INTO public.pack_puzzles VALUES (3, 8, 'b52cbab6a23caa87d1e6265d', 'numberlink', 5, 5, '\xffff01000200ffff0300ffffffff0400ffffffffffffffff0200ffffffffffffffff040005000300ffffffff0100ffff0500', '\x01000000000100020003000401040204ffff02000300030103020202ffff0400040104020403ffff02010101010201030203ffff030303040404ffff', 'both', 'pure', 'chain', 'easy', 1.319, 3, 2, 21, 8);
INSERT INTO public.pack_puzzles VALUES (3, 9, '8375977f04fda0c6c48970c4', 'numberlink', 5, 5, '\x01000200ffffffff0300ffffffffffff030004000200ffffffff0500ffffffff0100ffffffffffffffffffffffff05000400', '\x00000001010101020103ffff0100020002010202020302040104000400030002ffff040003000301ffff0401040204030404ffff030203030304ffff', 'both', 'pure', 'chain', 'easy', 1.328, 3, 2, 21, 11);
INSERT INTO public.pack_puzzles VALUES (3, 10, 'b8b36e8150b4f8a4cd98ff3b', 'numberlink', 5, 5, '\xffffffffffffffffffffffffffff01000200ffff0300ffff0400ffffffffffffffffffff0200ffff01000400ffff0300ffff', '\x020101010102010300030004ffff030103020303ffff000200010000010002000300040004010402040304040304ffff0202020302040104ffff', 'both', 'pure', 'chain', 'easy', 1.507, 3, 2, 21, 3);
INSERT INTO public.pack_puzzles VALUES (3, 11, 'a466eea16d6187c25f98477d', 'numberlink', 5, 5, '\xffff01000200ffffffffffff03000400ffffffff0100ffff0300ffffffff0400ffffffffffffffff0200ffffffffffffffff', '\x0100000000010002ffff02000300040004010402040304040304020401040004ffff010101020202ffff0201030103020303020301030003ffff', 'both', 'pure', 'chain', 'easy', 1.519, 3, 2, 21, 13);
INSERT INTO public.pack_puzzles VALUES (3, 12, '769ea9146c714f7e8e029194', 'numberlink', 5, 5, '\xffffffffffffffffffffffff010002000300ffffffffffffffffffffffffffffffff0200ffffffff040001000300ffff0400', '\x0101010201030104ffff020102020203ffff03010302030303040204ffff0004000300020001000001000200030004000401040204030404ffff', 'both', 'pure', 'chain', 'medium', 2.1, 3, 2, 21, 12);
INSERT INTO public.pack_puzzles VALUES (3, 13, '567c97c33579231b04b49d3d', 'numberlink', 5, 5, '\xffffffffffffffff0100ffff020003000400ffffffffffffffff03000100ffffffffffffffff0200ffffffffffffffff0400', '\x040004010402ffff010101020103020303030403ffff020102020302ffff0301030002000100000000010002000300040104020403040404ffff', 'both', 'pure', 'chain', 'medium', 2.103, 3, 2, 21, 9);
INSERT INTO public.pack_puzzles VALUES (3, 14, '42499b607c470d73fa3486c2', 'numberlink', 5, 5, '\x01000200ffffffff0200ffff0100ffffffffffff0300ffffffff0400ffff0400ffffffffffffffff0300ffffffffffffffff', '\x000000010101ffff0100020003000400ffff0002010202020201030104010402040304040304020401040004ffff03020303020301030003ffff', 'both', 'pure', 'chain', 'hard', 2.614, 3, 2, 21, 10);
INSERT INTO public.pack_puzzles VALUES (3, 15, '0541b52c66565ce5108e2733', 'slitherlink', 5, 5, '\xffff0100ffffffff0200020002000300ffffffffffffffffffffffff0300ffffffff0300ffffffff02000100ffffffff0300', '\x00000100020003000400050005010502050304030402040103010201020203020303020302040304040405040505040503050205010500050004000301030102010100010000ffff', 'both', 'pure', 'corner', 'medium', 2.621, 3, 2, 22, 0);
INSERT INTO public.pack_puzzles VALUES (4, 0, '98dfd0aa823eaf564f4ba7a3', 'slitherlink', 5, 5, '\xffffffff0300ffff03000200ffff0000ffffffffffff0300ffffffffffffffffffff00000200ffffffff0300ffff03000300', '\x0000010001010201020003000301040104000500050105020402030203030403050305040505040504040304030502050204010401050005000400030103020302020102000200010000ffff', 'both', 'pure', 'pattern', 'easy', 0.762, 3, 2, 22, 4);
INSERT INTO public.pack_puzzles VALUES (4, 1, 'eda67026ab607a642687a3b1', 'slitherlink', 5, 5, '\xffffffff0300ffffffff020001000000ffff02000300ffff0200ffffffffffffffffffffffffffffffff0300ffffffff0200', '\x000001000101020102000300030104010501050205030504050504050305030404040403040203020303020302040205010501040004000301030102000200010000ffff', 'both', 'pure', 'corner', 'medium', 2.322, 3, 2, 22, 6);
INSERT INTO public.pack_puzzles VALUES (4, 2, 'e3ac571c50936dc4506e2af7', 'slitherlink', 5, 5, '\xffffffff0300ffff03000300ffffffffffff03000300ffffffff0200ffff0300ffffffffffffffff0300ffff0300ffff0300', '\x0000010002000201030103000400050005010401040205020503050405050405040404030303030202020203020403040305020501050005000401040103000300020102010100010000ffff', 'both', 'pure', 'pattern', 'easy', 1.382, 3, 2, 22, 5);
INSERT INTO public.pack_puzzles VALUES (4, 3, '3ad5440a112911685801915f', 'slitherlink', 5, 5, '\xffffffff02000200ffff03000200ffffffffffff0300ffffffff0300ffffffffffff0000ffffffffffff020002000300ffff', '\x000001000200030004000500050104010301020102020302030304030402050205030504050504050404030403050205010501040103000300020102010100010000ffff', 'both', 'pure', 'colour', 'medium', 3.97, 3, 2, 22, 10);
INSERT INTO public.pack_puzzles VALUES (4, 4, 'aa55058676b12a6d39782d4e', 'slitherlink', 5, 5, '\xffffffffffffffffffffffffffffffffffff0200ffff0200ffff0200ffff0200ffffffffffffffff01000300020000000100', '\x0000010002000300040004010501050205030504040404030402030203010201010101020202020303030304020402050105010401030003000200010000ffff', 'both', 'pure', 'loop', 'easy', 0.235, 3, 2, 22, 7);
INSERT INTO public.pack_puzzles VALUES (5, 0, '2bd1425e4567be909c7395d1', 'slitherlink', 5, 5, '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', '\x000001000101020102020203030304030402030203010401040005000501050205030504050504050305020502040104010500050004000301030102000200010000ffff', 'both', 'pure', 'loop', 'easy', 0.243, 3, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (5, 1, 'ba2fde48dc4174fbfc57892e', 'numberlink', 5, 5, '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', '\x020001000000000100020003000401040204ffff0400030003010302ffff010102010202ffff04010402040304040304ffff0102010302030303ffff', 'fill', 'pure', 'chain', 'easy', 0.742, 3, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (5, 2, '0fafa557ee46e3258b5c13e2', 'numberlink', 5, 5, '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', '\x000000010101020103010401ffff0100020003000400ffff0402030202020102000200030004010402040304ffff01030203030304030404ffff', 'free', 'classic', 'chain', 'easy', 1.542, 3, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (3, 1, 'e9e2f55d9681d7f119ed8b28', 'numberlink', 3, 2, '\x0100ffff01000200ffff0200', '\x000001000200ffff000101010201ffff', 'both', 'pure', 'chain', 'easy', 0.064, 3, 2, NULL, NULL);
INSERT INTO public.pack_puzzles VALUES (9, 0, '74aaa6477b0d984d4067b992', 'slitherlink', 6, 6, '\x03000200ffff01000100ffffffffffff010000000100ffff0100ffff0000ffff0100ffffffff0300ffff0100ffff0200ffff010003000200ffffffffffff02000300ffff02000300', '\x000001000101010202020201020003000400050006000601050105020602060306040605060605060505050405030403040404050406030602060205030503040204020301030104010501060006000500040003000200010000ffff', 'both', 'pure', 'corner', 'medium', 3.02, 3, 2, 938231707517, 4);
INSERT INTO public.pack_puzzles VALUES (9, 1, '53bee7e5db65210d235394c8', 'slitherlink', 7, 7, '\x0300ffff01000200ffffffffffffffffffff02000300ffffffff0200ffffffff01000300ffff03000300020002000300020001000100010001000200ffff02000300ffffffff0100ffffffff02000100ffffffffffffffffffff02000200ffff0200', '\x0000010002000201020202030204030403030403040203020301040104000500060007000701060105010502050306030602070207030704070507060707060705070407030702070107000700060106020603060406050606060605050505040404040503050205010501040103000300020102010100010000ffff', 'both', 'pure', 'corner', 'medium', 3.994, 3, 2, 53493998040, 6);
INSERT INTO public.pack_puzzles VALUES (10, 0, '1fb71401c46aa0848aec57ae', 'numberlink', 6, 5, '\x0100ffffffffffffffffffffffffffff02000300ffffffff0200ffffffff0400ffffffffffffffffffff05000300ffff04000500ffff0100ffffffff', '\x000001000200030004000500050105020503050404040304ffff0201010100010002ffff0301040104020403ffff030202020102010300030004ffff0303020302040104ffff', 'both', 'classic', 'chain', 'easy', 0.814, 3, 2, 25794489969, 0);
INSERT INTO public.pack_puzzles VALUES (10, 1, '5f5990c14943b952d5f1ac98', 'numberlink', 6, 5, '\xffffffffffffffffffffffffffff0100020003000400ffffffffffffffffffffffffffffffff0300ffff01000400ffffffff0200ffffffffffffffff', '\x01010102020203020303ffff020102000100000000010002000300040104ffff0301030004000500050105020503050404040304020402030103ffff040104020403ffff', 'both', 'classic', 'chain', 'hard', 3.06, 3, 2, 25794489969, 1);
INSERT INTO public.packs VALUES (1, 'own', '{}', '[{"count": 3, "kind": "slitherlink", "width": 5, "height": 5, "style": "pure", "rule": "both"}]', 8, 1798588592.831467);
INSERT INTO public.packs VALUES (2, 'book', '{"title": "Lines & Loops", "subtitle": "F\u00fcr Anf\u00e4nger", "author": "Gridmill", "copyright": "First line.\nSecond line.", "isbn": "978-0-306-40615-7", "trim": "6x9", "per_page": 2, "hints": true}', '[{"title": "=Paths, \"quoted\"", "count": 2, "kind": "numberlink", "width": 7, "height": 6, "style": "classic", "rule": "fill"}, {"count": 2, "kind": "slitherlink", "width": 5, "height": 5, "difficulty": "easy", "title": ""}]', NULL, 1798588597.850836);
INSERT INTO public.packs VALUES (3, 'mixed', '{"title": "Mixed", "large_print": true}', '[{"count": 16, "width": 5, "height": 5, "title": ""}]', NULL, 1798588598.612294);
INSERT INTO public.packs VALUES (4, 'daily', '{"title": "Daily"}', '[{"count": 5, "kind": "slitherlink", "width": 5, "height": 5, "start": "2030-01-30", "week": ["easy", "easy", "easy", "medium", "easy", "medium", "easy"], "title": ""}]', NULL, 1798588599.310386);
INSERT INTO public.packs VALUES (5, 'sent-in', '{}', '[{"count": 3, "submitted": true, "title": ""}]', NULL, 1798588599.941036);
INSERT INTO public.packs VALUES (9, 'curve', '{}', '[{"count": 2, "kind": "slitherlink", "score": [3.0, 4.0], "symmetric": true, "size": ["6x6", "7x7"], "title": ""}]', NULL, 1798588602.496087);
INSERT INTO public.packs VALUES (10, 'nightly', '{}', '[{"count": 2, "kind": "numberlink", "width": 6, "height": 5, "style": "classic", "title": ""}]', NULL, 1798588603.307794);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0.003334597999999994, 0.000646621);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0.003334597999999994, 0.000646621);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 4, 23, 0, 1, 0, 0, 0, 0, 0, 0, 23, 0, 0.014918004999999998, 0.0012450109999999973);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 4, 23, 0, 1, 0, 0, 0, 0, 0, 0, 23, 0, 0.014918004999999998, 0.0012450109999999973);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 2, 4, 0, 12, 0, 0, 0, 0, 0, 0, 4, 0, 0.008286818999999994, 0.0005403739999999997);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 2, 4, 0, 12, 0, 0, 0, 0, 0, 0, 4, 0, 0.008286818999999994, 0.0005403739999999997);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 15, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.00499028, 0.0005483849999999985);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 10, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.0008546710000000013, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 10, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.0008546710000000013, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 6, 3, 0, 0, 0, 0, 0, 1, 0, 0, 4, 1, 0.0025703759999999992, 0.0002660150000000014);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 6, 3, 0, 0, 0, 0, 0, 1, 0, 0, 4, 1, 0.0025703759999999992, 0.0002660150000000014);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 3, 16, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0.009669385999999981, 0.0010411639999999903);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 5, 3, 0, 0, 0, 0, 0, 8, 0, 0, 11, 8, 0.004439074000000001, 0.0005735769999999918);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 5, 3, 0, 0, 0, 0, 0, 8, 0, 0, 11, 8, 0.004439074000000001, 0.0005735769999999918);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 11, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.00020099900000000032, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 11, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.00020099900000000032, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 12, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.0006304280000000023, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 12, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0.0006304280000000023, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 8, 1, 1, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.007792735999999991, 0.004927496);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 8, 1, 1, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.007792735999999991, 0.004927496);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 7, 16, 0, 0, 0, 0, 0, 0, 0, 14, 16, 0, 0.00338202600000001, 0.0002806960000000004);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 7, 16, 0, 0, 0, 0, 0, 0, 0, 14, 16, 0, 0.00338202600000001, 0.0002806960000000004);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 9, 2, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.007570904000000003, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 9, 2, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0.007570904000000003, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 16, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.0018961630000000028, 0.0006615530000000022);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 13, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.002822827, 0.0005817850000000013);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 13, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.002822827, 0.0005817850000000013);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 16, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.0018961630000000028, 0.0006615530000000022);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 17, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.007614102999999997, 0.0009553799999999987);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 14, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.0033612480000000007, 0.0003232409999999984);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 14, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0.0033612480000000007, 0.0003232409999999984);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 15, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.00499028, 0.0005483849999999985);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 17, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.007614102999999997, 0.0009553799999999987);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 19, 1, 0, 9, 0, 0, 0, 0, 0, 0, 1, 0, 0.011068724000000002, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 20, 9, 5222, 0, 56, 0, 0, 0, 0, 0, 5241, 0, 0.4311302309999999, 0.056573527999999866);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 22, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.007921035999999996, 0.00043316399999999977);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 18, 2, 0, 8, 0, 0, 0, 0, 0, 0, 2, 0, 0.017844567, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 18, 2, 0, 8, 0, 0, 0, 0, 0, 0, 2, 0, 0.017844567, 0);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 19, 1, 0, 9, 0, 0, 0, 0, 0, 0, 1, 0, 0.011068724000000002, 0);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 22, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0.007921035999999996, 0.00043316399999999977);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 20, 9, 5222, 0, 56, 0, 0, 0, 0, 0, 5241, 0, 0.4311302309999999, 0.056573527999999866);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 21, 2, 0, 0, 0, 0, 0, 7, 0, 0, 9, 7, 0.0033770260000000017, 0.00033264499999999947);
INSERT INTO public.period_totals VALUES (86400, 1798502400, 3, 16, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0.009669385999999981, 0.0010411639999999903);
INSERT INTO public.period_totals VALUES (3600, 1798585200, 21, 2, 0, 0, 0, 0, 0, 7, 0, 0, 9, 7, 0.0033770260000000017, 0.00033264499999999947);
INSERT INTO public.plans VALUES ('nightly', '30 2 * * *', 'Europe/Berlin', 3600, '[{"options": {"style": "classic", "rule": "both", "kind": "numberlink", "width": 6, "height": 5, "difficulty": null, "cap": 300000, "pairs": [4, 6], "min_length": 3}, "keep": 3}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "easy", "cap": 300000, "symmetric": true, "min_clues": 0.0}, "keep": 3}]', 1798588595.186174, 1483228595.19276, 1798588595.918272, 0);
INSERT INTO public.plans VALUES ('interrupted', NULL, 'UTC', NULL, '[{"options": {"style": "pure", "rule": "fill", "kind": "numberlink", "width": 7, "height": 6, "difficulty": null, "cap": 300000, "pairs": null, "min_length": 4}, "keep": 6}, {"options": {"style": "pure", "rule": "both", "kind": "slitherlink", "width": 6, "height": 5, "difficulty": "medium", "cap": 300000, "symmetric": false, "min_clues": 0.4}, "keep": 6}]', 1798588619.824632, 1483228619.832153, NULL, 0);
INSERT INTO public.puzzles VALUES (3, 'ef4a330d2ccde117981733a3', 2, 1, '\xffffffffffffffffffffffff0100ffff0200ffffffffffffffff0300ffffffff04000100ffffffff0500ffffffffffffffff0300ffff06000400ffff0700ffff02000500ffff0700ffff0600ffffffffffffffff', '\x060005000400030003010302ffff0101010201030203030303040404ffff06010501040104020403ffff020202010200010000000001000200030004ffff0602050205030504ffff0603060406050505040503050205ffff0204010401050005ffff', 'chain', 0.754, 3, 2, 1, 2, false);
INSERT INTO public.puzzles VALUES (4, '7734ad8e933f37d913a63756', 2, 1, '\x0100ffffffffffffffff02000300ffff04000500ffff0400ffffffffffffffff0600ffff0200ffffffffffffffff0500ffff07000300ffffffffffffffffffffffffffff0700ffffffff0100ffffffffffff0600', '\x00000001000200030004000501050205ffff0500050105020402ffff06000601060206030503ffff010101000200030004000401ffff02010301030203030203ffff0202010201030104020403040305040505050605ffff0403040405040604ffff', 'chain', 1.093, 3, 2, 1, 3, false);
INSERT INTO public.puzzles VALUES (5, '8e32d2e19a30c1a3a7ffd2f7', 3, 1, '\xffffffffffff0100ffffffff0200ffffffffffffffffffff0300ffffffffffff0400ffffffffffffffff01000500ffffffff0500ffffffff0400ffffffff0300ffff0200ffff0600ffffffff0600ffffffffffff', '\x0300020001000000000100020003ffff06000500040004010402050205030504ffff0501060106020603060406050505040504040304ffff02020203020401040004ffff01030102010102010301030203030403ffff0005010502050305ffff', 'chain', 2.162, 3, 2, 1, 4, false);
INSERT INTO public.puzzles VALUES (7, 'fb9386ef71c74a756ab2124a', 4, 2, '\x0300ffffffff0200ffff0100ffff02000100ffffffff00000300ffff02000300ffff00000200ffffffff02000200ffff0300ffff0100ffffffff0300', '\x00000100010102010301030004000500050104010402030203030403040405040604060505050405030502050105000500040104020402030202010201030003000200010000ffff', 'corner', 2.731, 3, 2, 2, 7, false);
INSERT INTO public.puzzles VALUES (8, '4cf72be902b27dfcc0dfbf19', 4, 2, '\xffffffff02000100ffff0100ffffffffffffffff0200000002000200030001000100010002000200ffffffffffffffff0200ffff02000200ffffffff', '\x000001000200030004000500050104010402040304040504050306030604060505050405030503040303020302020302030102010101010201030104020402050105000500040003000200010000ffff', 'corner', 3.858, 3, 2, 2, 10, false);
INSERT INTO public.puzzles VALUES (9, 'b98454af27d2068bc78f1b77', 4, 2, '\x0200ffffffff0200ffffffff0200ffff0200ffff020002000100ffff03000300ffff030002000300ffff0200ffff0200ffffffff0200ffffffff0200', '\x01000200020103010300040005000600060105010401040204030303030202020203010301040204030404040504050305020602060306040605050504050305020501050005000400030002000101010100ffff', 'corner', 2.463, 3, 2, 2, 15, false);
INSERT INTO public.puzzles VALUES (13, 'ddb7f550cfb41f8b902f230e', 11, 6, '\x0100ffff020003000400ffffffff0500ffffffffffff0200ffffffffffffffffffffffffffffffffffffffffffffffffffff0300ffffffffffff01000400ffffffffffffffffffff0500ffffffffffffffffffff', '\x000001000101010201030104ffff020002010202020303030304040405040503050205010401ffff03000301030204020403ffff0400050006000601060206030604060505050405030502050204ffff000100020003000400050105ffff', 'chain', 3.156, 3, 2, 24, 1, false);
INSERT INTO public.puzzles VALUES (14, '3c4727a17b20fe1860f4d913', 12, 6, '\x0100ffffffff0100ffffffffffffffffffffffff020003000400ffffffffffff05000400ffffffffffffffffffffffffffffffffffffffffffff050003000600ffffffffffffffffffffffffffffffff02000600', '\x0000010002000300ffff0301020101010001000200030004000501050205030504050505ffff040104000500060006010602060305030403030302030204ffff0501050204020302ffff0202010201030104ffff03040404050406040605ffff', 'probe', 3.258, 3, 2, 24, 2, false);
INSERT INTO public.puzzles VALUES (15, '53ffdfad244d14d6fc3d547d', 10, 6, '\xffffffffffffffffffff0100ffffffffffffffff0200ffffffffffff03000200ffffffff0400ffffffff01000400ffffffff0500ffffffffffff0500ffffffff0300ffffffffffffffffffffffffffffffffffff', '\x050006000601060206030604060505050405030502050105000500040003ffff0301020101010102ffff0002000100000100020003000400040105010502050305040404ffff04020302020202030103ffff04030303030402040104ffff', 'chain', 2.769, 3, 2, 24, 3, false);
INSERT INTO public.puzzles VALUES (10, '7858695d3e31ede56682e97f', 8, 3, '\xffffffffffffffffffffffff0100ffff02000300ffff04000100ffff0200ffffffffffff0500ffffffff0300ffff04000500', '\x010102010202ffff030103020402ffff04010400030002000100000000010002000300040104ffff01020103020302040304ffff030304030404ffff', 'chain', 0.754, 3, 2, 21, 0, true);
INSERT INTO public.puzzles VALUES (11, 'f5e1aee36ed571956fbaffdb', 7, 3, '\x0100ffff02000300ffffffffffff0400ffffffffffffffff02000400ffffffffffffffff0100ffff0300ffffffffffffffff', '\x0000000100020003010302030303ffff02000100010101020202ffff0300040004010402040304040304020401040004ffff020103010302ffff', 'chain', 0.897, 3, 2, 21, 1, true);
INSERT INTO public.puzzles VALUES (12, '0541b52c66565ce5108e2733', 9, 4, '\xffff0100ffffffff0200020002000300ffffffffffffffffffffffff0300ffffffff0300ffffffff02000100ffffffff0300', '\x00000100020003000400050005010502050304030402040103010201020203020303020302040304040405040505040503050205010500050004000301030102010100010000ffff', 'corner', 2.621, 3, 2, 22, 0, true);
INSERT INTO public.puzzles VALUES (16, '3c86b4ed021c1c10a280cc07', 8, 3, '\xffff0100ffffffff0200ffff0300020004000500ffffffff0300ffffffffffff05000400ffffffff0100ffffffffffffffff', '\x010000000001000200030004ffff0400030002000201ffff010101020202ffff0301030203030203ffff04010402040304040304020401040103ffff', 'chain', 0.309, 3, 2, 21, 2, true);
INSERT INTO public.puzzles VALUES (17, 'b8b36e8150b4f8a4cd98ff3b', 7, 3, '\xffffffffffffffffffffffffffff01000200ffff0300ffff0400ffffffffffffffffffff0200ffff01000400ffff0300ffff', '\x020101010102010300030004ffff030103020303ffff000200010000010002000300040004010402040304040304ffff0202020302040104ffff', 'chain', 1.507, 3, 2, 21, 3, true);
INSERT INTO public.puzzles VALUES (31, '98dfd0aa823eaf564f4ba7a3', 18, 4, '\xffffffff0300ffff03000200ffff0000ffffffffffff0300ffffffffffffffffffff00000200ffffffff0300ffff03000300', '\x0000010001010201020003000301040104000500050105020402030203030403050305040505040504040304030502050204010401050005000400030103020302020102000200010000ffff', 'pattern', 0.762, 3, 2, 22, 4, true);
INSERT INTO public.puzzles VALUES (6, 'e57243b414043c39c4da51e6', 5, 2, '\xffffffff0200ffff0300ffff02000200ffffffff0200010003000200010002000300020002000300ffffffff02000200ffff0200ffff0200ffffffff', '\x0000010002000300040004010501050006000601060206030604060505050405040405040503050204020403030303040305020501050005000401040204020301030003000201020202030203010201010100010000ffff', 'corner', 3.23, 3, 2, 2, 5, false);
INSERT INTO public.puzzles VALUES (81, 'c41e84d76ffe94d8e6593a37', 54, 19, '\x0000ffffffffffff', '\x01010201020201020101ffff', 'probe', 1.638, 3, 2, 31, 1563, false);
INSERT INTO public.puzzles VALUES (35, '60263f545aa53e8928007e8a', 22, 4, '\x0200ffffffffffffffffffffffffffff02000100ffff00000100ffffffff0300020001000200ffffffffffffffffffffffff', '\x00000100020003000301040104000500050105020503050405050405030502050105000500040003010301040204030404040403040203020202020101010102000200010000ffff', 'pattern', 1.073, 3, 2, 22, 8, false);
INSERT INTO public.puzzles VALUES (37, '672ecb603487e60a2c0d769e', 23, 4, '\x0200ffffffffffff0300ffff0300ffffffffffffffffffff0200ffff03000300ffff0200ffff03000200ffffffff0200ffff', '\x00000100020003000301040104000500050105020402040305030504040404050305020501050005000400030103010402040304030303020202020101010102000200010000ffff', 'probe', 5.562, 3, 2, 22, 11, false);
INSERT INTO public.puzzles VALUES (38, '31ba5cccad06d2f2b9eef7fd', 26, 4, '\x0300ffff02000200ffffffffffffffff00000200ffffffff0300ffffffff0000ffffffff0300ffffffff0300ffffffffffff', '\x0000010001010201020003000400040105010502050305040505040503050205010501040204030404040403030303020202020301030102000200010000ffff', 'colour', 3.895, 3, 2, 22, 12, false);
INSERT INTO public.puzzles VALUES (39, '33ef7605f902bf2898281206', 21, 4, '\xffffffffffff0300ffff0100ffffffffffffffffffff0000ffffffffffff00000000ffff01000300ffffffff0300ffffffff', '\x000001000200030003010401040005000501050204020403050305040404040503050205020403040303030202020201010100010000ffff', 'pattern', 1.709, 3, 2, 22, 13, false);
INSERT INTO public.puzzles VALUES (40, 'a1c11a199250e98b7f399a2e', 19, 4, '\xffffffffffff0200ffff0100010002000000ffffffffffff02000300ffffffffffff0200ffff0000ffff0200ffffffff0100', '\x0000010002000201030103000400050005010502040204030303030202020102010302030204030404040405030502050105010400040003000200010000ffff', 'loop', 0.412, 3, 2, 22, 14, false);
INSERT INTO public.puzzles VALUES (41, '14ea92eba78585d2198d833c', 21, 4, '\xffff0200ffffffffffffffffffff0300ffff0300ffff03000000ffff01000200ffffffffffff0200ffffffffffffffffffff', '\x010002000300040004010501050204020302030102010202010201030203020403040303040304040504050504050305020501050104000400030002000101010100ffff', 'pattern', 1.171, 3, 2, 22, 15, false);
INSERT INTO public.puzzles VALUES (42, 'a3ac66975352354e89914a1c', 25, 4, '\xffff0200ffff0300ffffffffffff02000000ffff0300ffffffffffffffff0300ffff0200ffff02000300ffff0100ffff0300', '\x00000100020002010301030004000401050105020402040305030504050504050404030403030302020202030204020501050005000401040103000300020102010100010000ffff', 'colour', 2.905, 3, 2, 22, 16, false);
INSERT INTO public.puzzles VALUES (43, 'a53edf2661713555c11a069a', 20, 5, '\xffff0300ffffffffffff03000000ffff0000030003000100ffffffff03000300ffffffff010003000200ffffffffffff0200', '\x0100020002010301030004000401050105020402040305030504040404050305030403030203020402050105010400040003010301020002000101010100ffff', 'loop', 0.145, 3, 2, 23, 6, false);
INSERT INTO public.puzzles VALUES (44, '1c76f167aac8cc593eb8d93c', 22, 5, '\xffff01000100ffffffffffff020000000300ffffffff0300ffff02000100ffffffffffffffff0200ffffffffffffffffffff', '\x000001000101010202020203010301040204030403030302040204010301030004000500050105020503050404040405030502050105000500040003000200010000ffff', 'loop', 0.206, 3, 2, 23, 7, false);
INSERT INTO public.puzzles VALUES (45, 'daf4c5b5381fb6c0524f886e', 19, 5, '\xffffffff02000200ffff0200ffff0200ffffffff0300ffff0100ffffffff0100ffff0000ffffffffffff030003000300ffff', '\x00000100020003000301030204020401040005000501050205030504050504050404030403050205020401040105000500040003000201020103020302020201010100010000ffff', 'loop', 0.362, 3, 2, 23, 10, false);
INSERT INTO public.puzzles VALUES (46, '88489642dd9080db844c2fcf', 20, 4, '\x0300ffff02000200ffff0300ffff03000200ffffffff0000ffff0100ffff0100010001000300ffffffffffffffff0300ffff', '\x000001000200020102020302030103000400050005010401040205020503040303030304040404050305020502040104010500050004000300020102010100010000ffff', 'pattern', 0.648, 3, 2, 22, 17, false);
INSERT INTO public.puzzles VALUES (47, '5dd50ebf8119e79ef0b2760e', 9, 4, '\xffff0300ffffffff0300ffffffff0300ffffffff0300ffffffffffff030003000100ffffffffffff0200ffff01000200ffff', '\x010002000201020203020301040104000500050105020402040305030504050504050404030403030203020402050105010400040003010301020002000101010100ffff', 'corner', 2.327, 3, 2, 22, 18, false);
INSERT INTO public.puzzles VALUES (48, '2650ba5e5d065384b2d33d0c', 27, 4, '\x0200ffffffffffff0200ffffffffffff0200ffff020002000200ffff02000200ffff01000200010003000200ffffffffffff', '\x0000010002000201010101020202030203030403040204010301030004000500050105020503050405050405040403040305020501050005000401040204020301030003000200010000ffff', 'colour', 4.145, 3, 2, 22, 19, false);
INSERT INTO public.puzzles VALUES (49, '85caa5f8ed4ba8c3c2523f85', 22, 4, '\xffff010003000200ffffffff0200ffffffffffffffffffff0300ffffffff03000000ffffffffffffffffffff0100ffff0300', '\x000001000200030003010201020202030303030204020401040005000501050205030403040405040505040503050205010501040004000301030102010100010000ffff', 'pattern', 0.819, 3, 2, 22, 20, false);
INSERT INTO public.puzzles VALUES (50, 'ba2f4c897829c66e0329d8f8', 8, 7, '\x01000200ffff02000300ffff0100ffffffffffffffffffffffff0400ffffffff0500ffff0500ffffffff03000400ffffffff', '\x000000010101ffff010002000300ffff0400040103010201020201020002000300040104ffff030204020403040403040204ffff010302030303ffff', 'chain', 0.769, 3, 2, 21, 14, false);
INSERT INTO public.puzzles VALUES (51, '28789262bbf3b776cd06e512', 7, 7, '\xffff01000200ffffffffffffffffffffffffffffffffffff030004000200ffff0400ffff03000100ffffffffffffffffffff', '\x01000000000100020003000401040204030404040403ffff02000300040004010402ffff020202030303ffff030203010201010101020103ffff', 'chain', 1.503, 3, 2, 21, 15, false);
INSERT INTO public.puzzles VALUES (52, '0290da7cf434538864abb87d', 22, 8, '\x02000300ffff0200ffffffff0300ffffffffffffffffffffffffffff0200ffffffffffffffffffff030001000300ffff0100', '\x00000100020002010101010202020302030103000400050005010401040205020503050404040403030302030204030403050205010500050004010401030003000200010000ffff', 'pattern', 0.894, 3, 2, 3, 0, true);
INSERT INTO public.puzzles VALUES (53, '332c341f47d2b9284daf9a71', 31, 8, '\xffff0200ffffffffffff0200ffff0200020002000100ffff0100ffff01000100ffff0100ffffffff0200ffffffff0300ffff', '\x0000010002000300030102010101010202020302040204010400050005010502050305040404040503050304020402050105000500040003000200010000ffff', 'probe', 6.069, 3, 2, 3, 1, true);
INSERT INTO public.puzzles VALUES (54, '909e6d8c128f52c7d91e71c6', 32, 8, '\xffff0200ffff0100ffffffffffff0200ffff0100ffff0300ffffffff02000200ffffffff0300ffff0300ffff0200ffffffff', '\x00000100020003000400050005010502050305040505040503050205020401040105000500040003010301020202020303030304040404030402030203010201010100010000ffff', 'colour', 4.479, 3, 2, 3, 2, true);
INSERT INTO public.puzzles VALUES (58, 'ae4fc8833d313783d5c1dbc3', 36, 9, '\xffffffffffffffff0300020001000000ffff010003000100000000000100ffffffff0000ffffffffffff030003000300ffff', '\x0000010001010201020003000301040104000500050105020503050405050405040403040305020502040104010500050004000301030102000200010000ffff', 'count', 0.153, 3, 2, NULL, NULL, false);
INSERT INTO public.puzzles VALUES (61, 'a21c3c1f176524a9ea2bf71e', 38, 10, '\x0100ffffffffffffffffffff0200ffffffffffffffffffffffffffffffff0300ffffffffffff0400ffff0200ffff0100ffff0300ffffffffffff0400', '\x000001000200030004000500050105020503ffff00010101020103010401040204030303ffff0302020201020002000300040104ffff010302030204030404040504ffff', 'chain', 0.889, 3, 2, 25794489969, 2, false);
INSERT INTO public.puzzles VALUES (62, '14e7701789738e1ec424139f', 41, 11, '\x0100ffff020003000300ffff01000300ffff0200ffff0300ffff0100ffffffff0200ffff0300ffff0200ffff01000300ffff020002000300ffff0200', '\x010002000300030104010400050005010601060205020503060306040504050504050305030404040403040203020303020302040205010500050004010401030003000201020202020101010100ffff', 'pattern', 1.928, 3, 2, 528719504664, 0, false);
INSERT INTO public.puzzles VALUES (63, 'd596656e6708281b42c2857e', 40, 11, '\xffffffffffff0100ffffffff0200ffff030003000300ffff0200ffffffffffffffff0300ffff020002000300ffff0200ffffffff0200ffffffffffff', '\x01000200030004000500060006010602060305030502050104010402030203010201020201020103010402040304030304030404050406040605050504050305020501050005000400030002000101010100ffff', 'pattern', 1.691, 3, 2, 528719504664, 1, false);
INSERT INTO public.puzzles VALUES (64, '512278bbd1f274736fcbc11f', 42, 11, '\xffff0100020002000100ffffffffffffffffffffffff03000300000002000200020002000300ffffffffffffffffffffffff0100010003000200ffff', '\x00000100020003000400050006000601050105020602060306040605050505040503040304020401030102010202030203030304040404050305020501050005000401040103000300020102010100010000ffff', 'loop', 0.44, 3, 2, 528719504664, 2, false);
INSERT INTO public.puzzles VALUES (55, 'ba2fde48dc4174fbfc57892e', 33, 9, '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', '\x020001000000000100020003000401040204ffff0400030003010302ffff010102010202ffff04010402040304040304ffff0102010302030303ffff', 'chain', 0.742, 3, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (56, '2bd1425e4567be909c7395d1', 34, 9, '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', '\x000001000101020102020203030304030402030203010401040005000501050205030504050504050305020502040104010500050004000301030102000200010000ffff', 'loop', 0.243, 3, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (57, '0fafa557ee46e3258b5c13e2', 35, 9, '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', '\x000000010101020103010401ffff0100020003000400ffff0402030202020102000200030004010402040304ffff01030203030304030404ffff', 'chain', 1.542, 3, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (59, '1fb71401c46aa0848aec57ae', 37, 10, '\x0100ffffffffffffffffffffffffffff02000300ffffffff0200ffffffff0400ffffffffffffffffffff05000300ffff04000500ffff0100ffffffff', '\x000001000200030004000500050105020503050404040304ffff0201010100010002ffff0301040104020403ffff030202020102010300030004ffff0303020302040104ffff', 'chain', 0.814, 3, 2, 25794489969, 0, true);
INSERT INTO public.puzzles VALUES (60, '5f5990c14943b952d5f1ac98', 39, 10, '\xffffffffffffffffffffffffffff0100020003000400ffffffffffffffffffffffffffffffff0300ffff01000400ffffffff0200ffffffffffffffff', '\x01010102020203020303ffff020102000100000000010002000300040104ffff0301030004000500050105020503050404040304020402030103ffff040104020403ffff', 'chain', 3.06, 3, 2, 25794489969, 1, true);
INSERT INTO public.puzzles VALUES (65, 'ffffe21b54a0beda847591cc', 44, 12, '\x0300ffff0300ffff0300ffffffffffff010002000200ffffffffffff0200ffff03000200ffffffff01000100ffff020003000100ffff0200ffffffffffffffff0200ffff02000300', '\x00000100010102010200030003010302030304030503050204020401040005000501060106020603060405040404040505050605060605060406030603050304020402050206010601050005000401040103020302020102000200010000ffff', 'corner', 3.155, 3, 2, 4, 0, false);
INSERT INTO public.puzzles VALUES (66, 'a422c5f0418ec82a4a9bdfdd', 43, 12, '\xffffffffffff0200ffffffff0200030002000000ffff0200ffffffffffff0000ffff02000300ffffffffffffffff0200ffffffff020002000300ffff0300ffffffffffff01000300', '\x0000010001010102020202010301030004000500060006010501050205030603060406050606050605050504040404050305030602060106000600050105020502040304030302030103010400040003000200010000ffff', 'corner', 3.181, 3, 2, 4, 1, false);
INSERT INTO public.puzzles VALUES (28, 'e01b899802099f39e778019e', 21, 4, '\xffffffff0200ffffffffffff0300ffffffff0300ffff0000ffffffff03000300ffffffffffffffffffffffff01000100ffff', '\x000001000200030003010401050105020402040305030504050504050305020501050005000400030103010402040203030303020202020101010102000200010000ffff', 'pattern', 0.907, 3, 2, 22, 1, true);
INSERT INTO public.puzzles VALUES (29, '0066f8065ff8c15e8217c003', 19, 4, '\xffffffff01000300ffff0100ffffffff0100ffffffff0100ffff0200ffff02000000ffff00000300ffffffff0300ffffffff', '\x0000010001010201020202030303030203010300040004010501050204020403050305040404040503050304020402050105010400040003000200010000ffff', 'pattern', 1.616, 3, 2, 22, 2, true);
INSERT INTO public.puzzles VALUES (1, '34ef0763e80e47b24c750c0a', 2, 1, '\x01000200ffff0300ffffffff0300ffffffffffffffffffffffffffff04000100ffff0500ffff0600ffffffffffffffff0600ffff0200ffffffff0500ffffffffffffffff0400ffffffffffff0700ffffffff0700', '\x0000000101010102ffff0100020002010301040105010601060206030503ffff0300040005000600ffff00020003000400050105020502040304040405040604ffff03020202020301030104ffff0502040204030303ffff0305040505050605ffff', 'chain', 0.734, 3, 2, 1, 0, true);
INSERT INTO public.puzzles VALUES (2, '2c9baa94f863f7a0589b2ad6', 1, 1, '\xffff0100ffffffff0200ffff0300ffff0200ffffffff0400ffff0100ffff0400ffffffff0300ffffffffffffffffffffffffffffffffffff05000600ffffffffffff06000500ffffffffffffffffffffffffffff', '\x0100000000010002000301030203030304030503060306020601ffff04000300020002010101ffff06000500050105020402ffff04010301030202020102ffff000400050105020503050405050506050604ffff01040204030404040504ffff', 'chain', 1.676, 3, 2, 1, 1, true);
INSERT INTO public.puzzles VALUES (18, '966125e50fd2f7cd0933da75', 15, 3, '\x0100ffffffffffff0100ffff02000300ffff0400ffffffff0500ffffffffffffffff0300ffffffff0200ffff05000400ffff', '\x00000100020003000400ffff01010001000200030004ffff02010301030203030203ffff04010402040304040304ffff02020102010301040204ffff', 'chain', 0.789, 3, 2, 21, 4, true);
INSERT INTO public.puzzles VALUES (19, 'ee95934ff2b7c8bf97143fff', 8, 3, '\xffff01000200ffff0300ffffffffffff03000400ffff0200ffff0500ffffffff0500ffff0100ffffffffffffffffffff0400', '\x0100000000010002000300040104020403040303ffff0200020101010102ffff040003000301ffff0401040204030404ffff0302020202030103ffff', 'chain', 0.787, 3, 2, 21, 5, true);
INSERT INTO public.puzzles VALUES (20, '4d1e0056e87111f4a7bca06c', 8, 3, '\x010002000300ffff0300ffffffffffffffff0400ffffffffffffffff0500ffff0200040005000100ffffffffffffffffffff', '\x0000000100020003000401040204030404040403ffff0100010101020103ffff020003000400ffff04010301020102020203ffff040203020303ffff', 'chain', 0.275, 3, 2, 21, 6, true);
INSERT INTO public.puzzles VALUES (21, 'e8d5a055f8e2748c473808b9', 8, 3, '\x0100ffff0100ffff0200ffffffffffff02000300ffff0400ffffffffffffffffffffffffffff040003000500ffffffff0500', '\x000001000200ffff040003000301ffff0401040203020202020101010001000200030004ffff01020103020303030403ffff0104020403040404ffff', 'chain', 0.374, 3, 2, 21, 7, true);
INSERT INTO public.puzzles VALUES (22, 'b52cbab6a23caa87d1e6265d', 8, 3, '\xffff01000200ffff0300ffffffff0400ffffffffffffffff0200ffffffffffffffff040005000300ffffffff0100ffff0500', '\x01000000000100020003000401040204ffff02000300030103020202ffff0400040104020403ffff02010101010201030203ffff030303040404ffff', 'chain', 1.319, 3, 2, 21, 8, true);
INSERT INTO public.puzzles VALUES (23, '567c97c33579231b04b49d3d', 17, 3, '\xffffffffffffffff0100ffff020003000400ffffffffffffffff03000100ffffffffffffffff0200ffffffffffffffff0400', '\x040004010402ffff010101020103020303030403ffff020102020302ffff0301030002000100000000010002000300040104020403040404ffff', 'chain', 2.103, 3, 2, 21, 9, true);
INSERT INTO public.puzzles VALUES (24, '42499b607c470d73fa3486c2', 16, 3, '\x01000200ffffffff0200ffff0100ffffffffffff0300ffffffff0400ffff0400ffffffffffffffff0300ffffffffffffffff', '\x000000010101ffff0100020003000400ffff0002010202020201030104010402040304040304020401040004ffff03020303020301030003ffff', 'chain', 2.614, 3, 2, 21, 10, true);
INSERT INTO public.puzzles VALUES (25, '8375977f04fda0c6c48970c4', 8, 3, '\x01000200ffffffff0300ffffffffffff030004000200ffffffff0500ffffffff0100ffffffffffffffffffffffff05000400', '\x00000001010101020103ffff0100020002010202020302040104000400030002ffff040003000301ffff0401040204030404ffff030203030304ffff', 'chain', 1.328, 3, 2, 21, 11, true);
INSERT INTO public.puzzles VALUES (26, '769ea9146c714f7e8e029194', 17, 3, '\xffffffffffffffffffffffff010002000300ffffffffffffffffffffffffffffffff0200ffffffff040001000300ffff0400', '\x0101010201030104ffff020102020203ffff03010302030303040204ffff0004000300020001000001000200030004000401040204030404ffff', 'chain', 2.1, 3, 2, 21, 12, true);
INSERT INTO public.puzzles VALUES (27, 'a466eea16d6187c25f98477d', 7, 3, '\xffff01000200ffffffffffff03000400ffffffff0100ffff0300ffffffff0400ffffffffffffffff0200ffffffffffffffff', '\x0100000000010002ffff02000300040004010402040304040304020401040004ffff010101020202ffff0201030103020303020301030003ffff', 'chain', 1.519, 3, 2, 21, 13, true);
INSERT INTO public.puzzles VALUES (30, 'cc5a57a82fafc96b24523887', 22, 4, '\x0300ffffffff0300ffff0300ffff0000ffffffff0200ffffffffffffffffffffffffffff0300ffff03000100ffffffff0300', '\x0000010002000300030104010400050005010502050305040505040504040403030303040204020301030104010500050004000300020102010100010000ffff', 'pattern', 0.759, 3, 2, 22, 3, true);
INSERT INTO public.puzzles VALUES (32, 'e3ac571c50936dc4506e2af7', 18, 4, '\xffffffff0300ffff03000300ffffffffffff03000300ffffffff0200ffff0300ffffffffffffffff0300ffff0300ffff0300', '\x0000010002000201030103000400050005010401040205020503050405050405040404030303030202020203020403040305020501050005000401040103000300020102010100010000ffff', 'pattern', 1.382, 3, 2, 22, 5, true);
INSERT INTO public.puzzles VALUES (34, 'aa55058676b12a6d39782d4e', 22, 4, '\xffffffffffffffffffffffffffffffffffff0200ffff0200ffff0200ffff0200ffffffffffffffff01000300020000000100', '\x0000010002000300040004010501050205030504040404030402030203010201010101020202020303030304020402050105010401030003000200010000ffff', 'loop', 0.235, 3, 2, 22, 7, true);
INSERT INTO public.puzzles VALUES (33, 'eda67026ab607a642687a3b1', 26, 4, '\xffffffff0300ffffffff020001000000ffff02000300ffff0200ffffffffffffffffffffffffffffffff0300ffffffff0200', '\x000001000101020102000300030104010501050205030504050504050305030404040403040203020303020302040205010501040004000301030102000200010000ffff', 'corner', 2.322, 3, 2, 22, 6, true);
INSERT INTO public.puzzles VALUES (36, '3ad5440a112911685801915f', 9, 4, '\xffffffff02000200ffff03000200ffffffffffff0300ffffffff0300ffffffffffff0000ffffffffffff020002000300ffff', '\x000001000200030004000500050104010301020102020302030304030402050205030504050504050404030403050205010501040103000300020102010100010000ffff', 'colour', 3.97, 3, 2, 22, 10, true);
INSERT INTO public.puzzles VALUES (67, 'e9e2f55d9681d7f119ed8b28', 45, 0, '\x0100ffff01000200ffff0200', '\x000001000200ffff000101010201ffff', 'chain', 0.064, 3, 2, NULL, NULL, true);
INSERT INTO public.puzzles VALUES (68, 'f7fb034985a4c6ec32508c4e', 46, 13, '\x0300ffff0300ffff02000300ffffffffffffffff0100ffffffff03000200ffffffff01000300ffffffff02000300ffffffff0200ffffffffffffffff03000100ffff0200ffff0100', '\x000001000101020102000300030104010400050006000601050105020503050404040403040203020303030402040205030504050505050604060306020601060006000501050104000400030103020302020102000200010000ffff', 'corner', 3.264, 3, 2, 67936107813, 0, false);
INSERT INTO public.puzzles VALUES (69, '2586b8b66155ad1e4d0bc251', 47, 14, '\xffffffff0200ffff02000200ffff02000200ffff0200ffff0200020002000300ffff0300020002000200020002000100ffff0200020003000200030002000300ffff0200020002000200ffff0200ffff02000100ffff03000300ffff0300ffffffff', '\x010002000201020201020103020303030403040203020301030004000401050106010600070007010702060205020503050404040304030504050505060506040603070307040705070607070607060605060507040704060306030702070206010601070007000600050105020502040104000400030002000101010100ffff', 'corner', 3.764, 3, 2, 135961179048, 0, false);
INSERT INTO public.puzzles VALUES (71, '86968c7bd9f1174e018a56b3', 48, 17, '\x02000300ffff0300ffffffffffff01000200000002000200ffffffffffffffff0300ffffffff0200ffffffffffffffff02000200020002000300ffffffffffff0300ffff03000200', '\x0100020002010301030004000401050105000600060106020502040204030503060306040605060605060406040505050504040403040305030602060205020402030303030202020102010301040105010600060005000400030002000101010100ffff', 'corner', 3.022, 3, 2, 938231707517, 7, false);
INSERT INTO public.puzzles VALUES (70, '74aaa6477b0d984d4067b992', 49, 17, '\x03000200ffff01000100ffffffffffff010000000100ffff0100ffff0000ffff0100ffffffff0300ffff0100ffff0200ffff010003000200ffffffffffff02000300ffff02000300', '\x000001000101010202020201020003000400050006000601050105020602060306040605060605060505050405030403040404050406030602060205030503040204020301030104010501060006000500040003000200010000ffff', 'corner', 3.02, 3, 2, 938231707517, 4, true);
INSERT INTO public.puzzles VALUES (72, '53bee7e5db65210d235394c8', 50, 18, '\x0300ffff01000200ffffffffffffffffffff02000300ffffffff0200ffffffff01000300ffff03000300020002000300020001000100010001000200ffff02000300ffffffff0100ffffffff02000100ffffffffffffffffffff02000200ffff0200', '\x0000010002000201020202030204030403030403040203020301040104000500060007000701060105010502050306030602070207030704070507060707060705070407030702070107000700060106020603060406050606060605050505040404040503050205010501040103000300020102010100010000ffff', 'corner', 3.994, 3, 2, 53493998040, 6, true);
INSERT INTO public.puzzles VALUES (73, '983dc78aa7a7ebfc30ea358b', 51, 19, '\xffff0100ffff0000', '\x00000100010100010000ffff', 'count', 0.146, 3, 2, 31, 0, false);
INSERT INTO public.puzzles VALUES (74, 'ab869fb10fa274f46bf2484e', 51, 19, '\x02000200ffffffff', '\x000001000200020102020102000200010000ffff', 'pattern', 1.033, 3, 2, 31, 1, false);
INSERT INTO public.puzzles VALUES (75, '160ad90d5948e71eb0763f75', 51, 19, '\xffffffff01000300', '\x0100020002010202010201010100ffff', 'pattern', 0.898, 3, 2, 31, 6, false);
INSERT INTO public.puzzles VALUES (76, '4b68b75aac6f712db7825930', 52, 19, '\xffff0400ffffffff', '\x01000200020101010100ffff', 'count', 0.053, 3, 2, 31, 9, false);
INSERT INTO public.puzzles VALUES (77, '733881fbee460ca975e42ec6', 51, 19, '\xffffffff01000100', '\x0000010002000201010100010000ffff', 'pattern', 0.955, 3, 2, 31, 14, false);
INSERT INTO public.puzzles VALUES (78, '2f9341c0c2189a644e81aa27', 51, 19, '\x03000300ffffffff', '\x0000010002000201010100010000ffff', 'pattern', 0.955, 3, 2, 31, 21, false);
INSERT INTO public.puzzles VALUES (79, '3a873712d4e3c399a4b12f14', 53, 19, '\x0200020002000200', '\x000001000200020102020102000200010000ffff', 'pattern', 0.794, 3, 2, 31, 782, false);
INSERT INTO public.puzzles VALUES (80, '8088b7386e82d58847b930cb', 53, 19, '\x0100010003000300', '\x0001010102010202010200020001ffff', 'pattern', 0.713, 3, 2, 31, 932, false);
INSERT INTO public.puzzles VALUES (82, '1f7084f2a0fc13ad1472ec35', 8, 20, '\xffff01000200ffffffffffff0300ffffffff0200ffffffff040003000500ffff04000500ffffffffffffffffffffffff0100', '\x0100000000010002000300040104020403040404ffff0200030004000401ffff0101020103010302ffff020201020103ffff0402040303030203ffff', 'chain', 0.295, 3, 2, 5, 0, false);
INSERT INTO public.puzzles VALUES (83, '69f817798f1ae99787a6223d', 8, 20, '\xffffffffffff01000200ffff030004000200ffffffffffffffffffffffffffff03000500ffff0400ffffffff0100ffff0500', '\x0300020001000000000100020003000401040204ffff040004010301ffff010101020103ffff02010202030204020403ffff0203030303040404ffff', 'chain', 0.756, 3, 2, 5, 1, false);
INSERT INTO public.puzzles VALUES (84, 'cb55da3188d49bdb8d146384', 56, 21, '\xffffffffffffffffffffffffffffffffffffffffffffffff0100ffffffffffffffffffffffff0200ffffffff0100ffffffff03000400ffff05000200ffffffff0400ffffffff0300ffffffffffff0500ffffffff', '\x0501040103010201010101020103ffff0502040203020202020302040104ffff0403030303040305020501050005ffff050305040404ffff000400030002000100000100020003000400050006000601060206030604060505050405ffff', 'chain', 2.776, 3, 2, 6, 6, false);
INSERT INTO public.puzzles VALUES (85, '17475d0ecd74c3a070521ca5', 57, 21, '\xffff0100ffffffff020003000100ffff0200ffff04000500ffffffffffff0400ffffffffffffffffffffffff03000500ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', '\x010000000001000200030004000501050205030504050505060506040603060206010600ffff04000300020002010101ffff0500050105020503050404040304020401040103ffff0301030202020102ffff04010402040303030203ffff', 'chain', 3.158, 3, 2, 6, 8, false);
INSERT INTO public.puzzles VALUES (86, '25ccfe88dbc4ba85d777d346', 58, 22, '\xffffffffffffffffffff020002000200000003000000ffffffffffff030002000200020000000200ffffffffffffffffffff', '\x000001000200020103010300040004010501050204020403050305040505040503050304020402050105000500040104010302030303030202020102010100010000ffff', 'count', 0.099, 3, 2, 7, 0, false);
INSERT INTO public.puzzles VALUES (87, '7f4f32bae91eb16574acb155', 59, 22, '\x0300ffffffffffffffff0100030001000100020002000200ffff0000020002000000010002000200ffffffffffffffff0000', '\x0000010002000300030104010501050205030403040403040204020501050005000400030103010202020201010100010000ffff', 'count', 0.113, 3, 2, 7, 1, false);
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
INSERT INTO public.replacements VALUES (1, 3, 1, '3c86b4ed021c1c10a280cc07', 'e9e2f55d9681d7f119ed8b28', 1798588600.958044);
INSERT INTO public.search_totals VALUES (1, 'proof', 0, 1, 0, 0, 0.000264221999999998, 1);
INSERT INTO public.search_totals VALUES (1, 'proof', 30, 1, 0, 19, 0.00034703600000000195, 1);
INSERT INTO public.search_totals VALUES (1, 'chain', 10, 1, 0, 6, 2.4883710830126445e-06, 0);
INSERT INTO public.search_totals VALUES (1, 'deg', 3000, 1, 0, 1804, 0.0006416442578339747, 0);
INSERT INTO public.search_totals VALUES (1, 'probe', 0, 1, 0, 0, 3.554815832875206e-07, 0);
INSERT INTO public.search_totals VALUES (1, 'proof', 1, 2, 0, 2, 0.00010375399999999757, 2);
INSERT INTO public.search_totals VALUES (1, 'proof', 10, 1, 0, 6, 3.630399999999742e-05, 1);
INSERT INTO public.search_totals VALUES (1, 'reach', 10, 1, 0, 5, 2.132889499725124e-06, 0);
INSERT INTO public.search_totals VALUES (2, 'colour', 0, 1, 0, 0, 3.778839160839159e-06, 0);
INSERT INTO public.search_totals VALUES (2, 'corner', 0, 1, 0, 0, 3.778839160839159e-06, 0);
INSERT INTO public.search_totals VALUES (2, 'count', 100, 1, 0, 62, 0.00023806686713286702, 0);
INSERT INTO public.search_totals VALUES (2, 'loop', 100, 1, 0, 53, 0.00020405731468531456, 0);
INSERT INTO public.search_totals VALUES (2, 'pattern', 30, 1, 0, 22, 8.691330069930065e-05, 0);
INSERT INTO public.search_totals VALUES (2, 'probe', 0, 1, 0, 0, 3.778839160839159e-06, 0);
INSERT INTO public.search_totals VALUES (8, 'proof', 0, 2, 0, 0, 0.0011385319999999977, 1);
INSERT INTO public.search_totals VALUES (2, 'proof', 30, 4, 0, 88, 0.00048298700000000416, 4);
INSERT INTO public.search_totals VALUES (6, 'proof', 10, 1, 1, 5, 5.525200000000216e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'deg', 30, 1, 0, 23, 0.0004021359999999974, 0);
INSERT INTO public.search_totals VALUES (4, 'count', 300, 1, 0, 192, 0.00026236444983818494, 0);
INSERT INTO public.search_totals VALUES (4, 'loop', 300, 1, 0, 105, 0.00014409653721682696, 0);
INSERT INTO public.search_totals VALUES (4, 'pattern', 10, 1, 0, 6, 9.515809061488572e-06, 0);
INSERT INTO public.search_totals VALUES (8, 'reach', 0, 1, 0, 0, 7.821422222222223e-05, 0);
INSERT INTO public.search_totals VALUES (6, 'chain', 0, 2, 0, 0, 2.9557222222222376e-05, 0);
INSERT INTO public.search_totals VALUES (6, 'deg', 10, 2, 2, 10, 0.00017734333333333424, 0);
INSERT INTO public.search_totals VALUES (6, 'probe', 0, 2, 0, 0, 2.9557222222222376e-05, 0);
INSERT INTO public.search_totals VALUES (6, 'proof', 0, 2, 0, 0, 5.7555999999993335e-05, 2);
INSERT INTO public.search_totals VALUES (6, 'proof', 3, 1, 0, 3, 4.089099999999429e-05, 1);
INSERT INTO public.search_totals VALUES (6, 'reach', 0, 2, 0, 0, 2.9557222222222376e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'proof', 0, 16, 0, 0, 0.0006917739999999922, 16);
INSERT INTO public.search_totals VALUES (4, 'colour', 3, 1, 0, 2, 5.2048048780488796e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'corner', 3, 1, 0, 2, 5.2048048780488796e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'count', 100, 1, 0, 74, 0.000130120121951222, 0);
INSERT INTO public.search_totals VALUES (4, 'loop', 100, 1, 0, 36, 6.419259349593618e-05, 0);
INSERT INTO public.search_totals VALUES (4, 'pattern', 3, 1, 0, 3, 6.9397398373985055e-06, 0);
INSERT INTO public.search_totals VALUES (10, 'proof', 0, 1, 0, 0, 0.0002907730000000011, 1);
INSERT INTO public.search_totals VALUES (4, 'proof', 0, 2, 0, 0, 2.7690999999996357e-05, 2);
INSERT INTO public.search_totals VALUES (4, 'proof', 3, 1, 0, 3, 4.827199999999504e-05, 1);
INSERT INTO public.search_totals VALUES (4, 'proof', 10, 2, 0, 19, 4.006000000000842e-05, 2);
INSERT INTO public.search_totals VALUES (9, 'proof', 0, 2, 0, 0, 0.006033938999999999, 2);
INSERT INTO public.search_totals VALUES (5, 'colour', 0, 3, 0, 0, 8.309599999999893e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'corner', 0, 3, 0, 0, 8.309599999999893e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'count', 0, 3, 3, 0, 8.309599999999893e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'loop', 0, 3, 0, 0, 8.309599999999893e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'pattern', 0, 3, 0, 0, 8.309599999999893e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'probe', 0, 3, 0, 0, 8.309599999999893e-05, 0);
INSERT INTO public.search_totals VALUES (5, 'proof', 0, 11, 8, 0, 0.00027448700000000034, 3);
INSERT INTO public.search_totals VALUES (11, 'proof', 0, 1, 0, 0, 0.00020099900000000032, 0);
INSERT INTO public.search_totals VALUES (12, 'proof', 0, 1, 0, 0, 0.0006304280000000023, 0);
INSERT INTO public.search_totals VALUES (8, 'proof', 30, 1, 0, 22, 0.0008077119999999952, 0);
INSERT INTO public.search_totals VALUES (7, 'chain', 0, 1, 0, 0, 1.0396148148148163e-05, 0);
INSERT INTO public.search_totals VALUES (7, 'deg', 30, 1, 0, 23, 0.0002495075555555559, 0);
INSERT INTO public.search_totals VALUES (7, 'probe', 0, 1, 0, 0, 1.0396148148148163e-05, 0);
INSERT INTO public.search_totals VALUES (9, 'proof', 30, 1, 0, 22, 0.0002316340000000014, 0);
INSERT INTO public.search_totals VALUES (7, 'reach', 0, 1, 0, 0, 1.0396148148148163e-05, 0);
INSERT INTO public.search_totals VALUES (7, 'proof', 0, 16, 0, 0, 0.0004319890000000111, 16);
INSERT INTO public.search_totals VALUES (13, 'proof', 0, 1, 0, 0, 0.0002355099999999978, 1);
INSERT INTO public.search_totals VALUES (4, 'proof', 30, 12, 0, 249, 0.000636407000000009, 12);
INSERT INTO public.search_totals VALUES (4, 'colour', 0, 2, 0, 0, 1.9613294441046643e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'corner', 0, 2, 0, 0, 1.9613294441046643e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'count', 1000, 1, 0, 689, 0.00041533042322834484, 0);
INSERT INTO public.search_totals VALUES (4, 'loop', 1000, 1, 0, 321, 0.0001938208641732276, 0);
INSERT INTO public.search_totals VALUES (4, 'pattern', 0, 1, 0, 0, 6.019281496062969e-07, 0);
INSERT INTO public.search_totals VALUES (4, 'probe', 0, 3, 0, 0, 3.6962644034542907e-06, 0);
INSERT INTO public.search_totals VALUES (4, 'proof', 100, 6, 0, 248, 0.0005309900000000055, 6);
INSERT INTO public.search_totals VALUES (8, 'chain', 0, 1, 0, 0, 7.821422222222223e-05, 0);
INSERT INTO public.search_totals VALUES (8, 'deg', 100, 1, 0, 59, 0.0046928533333333335, 0);
INSERT INTO public.search_totals VALUES (8, 'probe', 0, 1, 0, 0, 7.821422222222223e-05, 0);
INSERT INTO public.search_totals VALUES (13, 'chain', 0, 1, 0, 0, 1.691235465116283e-06, 0);
INSERT INTO public.search_totals VALUES (13, 'deg', 1000, 1, 0, 340, 0.0005767112936046525, 0);
INSERT INTO public.search_totals VALUES (13, 'probe', 0, 1, 0, 0, 1.691235465116283e-06, 0);
INSERT INTO public.search_totals VALUES (13, 'proof', 1, 1, 0, 1, 5.449100000000026e-05, 1);
INSERT INTO public.search_totals VALUES (13, 'proof', 10, 1, 0, 5, 0.0003584830000000032, 1);
INSERT INTO public.search_totals VALUES (13, 'reach', 0, 1, 0, 0, 1.691235465116283e-06, 0);
INSERT INTO public.search_totals VALUES (14, 'proof', 30, 2, 0, 36, 0.00039454699999999857, 2);
INSERT INTO public.search_totals VALUES (14, 'proof', 0, 1, 0, 0, 4.4066000000002326e-05, 1);
INSERT INTO public.search_totals VALUES (14, 'colour', 0, 1, 0, 0, 6.2161730769230466e-06, 0);
INSERT INTO public.search_totals VALUES (14, 'corner', 0, 1, 0, 0, 6.2161730769230466e-06, 0);
INSERT INTO public.search_totals VALUES (14, 'count', 30, 1, 0, 28, 0.00018026901923076834, 0);
INSERT INTO public.search_totals VALUES (14, 'loop', 30, 1, 0, 18, 0.00011810728846153789, 0);
INSERT INTO public.search_totals VALUES (14, 'pattern', 0, 1, 0, 0, 6.2161730769230466e-06, 0);
INSERT INTO public.search_totals VALUES (14, 'probe', 0, 1, 0, 0, 6.2161730769230466e-06, 0);
INSERT INTO public.search_totals VALUES (15, 'proof', 30, 1, 0, 18, 0.0002974420000000019, 1);
INSERT INTO public.search_totals VALUES (15, 'proof', 100, 1, 0, 61, 0.0002004380000000007, 1);
INSERT INTO public.search_totals VALUES (3, 'chain', 0, 2, 0, 0, 2.6101079365079148e-05, 0);
INSERT INTO public.search_totals VALUES (3, 'probe', 0, 2, 0, 0, 2.6101079365079148e-05, 0);
INSERT INTO public.search_totals VALUES (15, 'colour', 0, 1, 0, 0, 1.786270358306184e-06, 0);
INSERT INTO public.search_totals VALUES (15, 'corner', 0, 1, 0, 0, 1.786270358306184e-06, 0);
INSERT INTO public.search_totals VALUES (15, 'count', 300, 1, 0, 190, 0.0003411776384364811, 0);
INSERT INTO public.search_totals VALUES (15, 'loop', 100, 1, 0, 98, 0.0001768407654723122, 0);
INSERT INTO public.search_totals VALUES (15, 'pattern', 30, 1, 0, 13, 2.5007785016286574e-05, 0);
INSERT INTO public.search_totals VALUES (15, 'probe', 0, 1, 0, 0, 1.786270358306184e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'proof', 300, 1, 0, 112, 0.0001941979999999996, 1);
INSERT INTO public.search_totals VALUES (17, 'proof', 100, 1, 0, 56, 0.00028442199999999945, 1);
INSERT INTO public.search_totals VALUES (16, 'colour', 0, 1, 0, 0, 1.2771293436293479e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'corner', 0, 1, 0, 0, 1.2771293436293479e-06, 0);
INSERT INTO public.search_totals VALUES (16, 'count', 1000, 1, 0, 359, 0.0004597665637065653, 0);
INSERT INTO public.search_totals VALUES (16, 'loop', 300, 1, 0, 146, 0.00018773801351351413, 0);
INSERT INTO public.search_totals VALUES (16, 'pattern', 10, 1, 0, 7, 1.0217034749034783e-05, 0);
INSERT INTO public.search_totals VALUES (16, 'probe', 0, 1, 0, 0, 1.2771293436293479e-06, 0);
INSERT INTO public.search_totals VALUES (17, 'colour', 0, 1, 0, 0, 2.676134453781509e-06, 0);
INSERT INTO public.search_totals VALUES (17, 'corner', 0, 1, 0, 0, 2.676134453781509e-06, 0);
INSERT INTO public.search_totals VALUES (17, 'count', 300, 1, 0, 153, 0.00041212470588235245, 0);
INSERT INTO public.search_totals VALUES (17, 'loop', 300, 1, 0, 112, 0.0003024031932773105, 0);
INSERT INTO public.search_totals VALUES (17, 'pattern', 100, 1, 0, 86, 0.00023282369747899126, 0);
INSERT INTO public.search_totals VALUES (17, 'probe', 0, 1, 0, 0, 2.676134453781509e-06, 0);
INSERT INTO public.search_totals VALUES (18, 'proof', 30, 2, 0, 35, 0.0003192349999999941, 2);
INSERT INTO public.search_totals VALUES (19, 'proof', 100, 1, 0, 34, 7.436100000000195e-05, 1);
INSERT INTO public.search_totals VALUES (20, 'colour', 0, 1046, 0, 0, 0.004263937375000011, 0);
INSERT INTO public.search_totals VALUES (20, 'colour', 1, 2, 0, 2, 1.7953818181817594e-05, 0);
INSERT INTO public.search_totals VALUES (20, 'corner', 0, 1046, 0, 0, 0.004263937375000011, 0);
INSERT INTO public.search_totals VALUES (20, 'corner', 1, 2, 0, 2, 1.7953818181817594e-05, 0);
INSERT INTO public.search_totals VALUES (20, 'count', 0, 211, 0, 0, 0.0017655210000000257, 0);
INSERT INTO public.search_totals VALUES (20, 'count', 1, 3, 0, 3, 2.95635681818199e-05, 0);
INSERT INTO public.search_totals VALUES (20, 'count', 10, 834, 0, 5838, 0.01994089199999986, 0);
INSERT INTO public.search_totals VALUES (20, 'loop', 0, 211, 0, 0, 0.0017655210000000257, 0);
INSERT INTO public.search_totals VALUES (20, 'loop', 1, 3, 0, 3, 2.95635681818199e-05, 0);
INSERT INTO public.search_totals VALUES (20, 'loop', 10, 834, 0, 4170, 0.014955668999999918, 0);
INSERT INTO public.search_totals VALUES (20, 'pattern', 0, 1046, 0, 0, 0.004263937375000011, 0);
INSERT INTO public.search_totals VALUES (20, 'pattern', 1, 2, 0, 2, 1.7953818181817594e-05, 0);
INSERT INTO public.search_totals VALUES (20, 'probe', 0, 1048, 0, 0, 0.00427291428409092, 0);
INSERT INTO public.search_totals VALUES (20, 'proof', 0, 1071, 0, 0, 0.01131202300000056, 2);
INSERT INTO public.search_totals VALUES (20, 'proof', 1, 27, 0, 27, 0.0011571609999999621, 2);
INSERT INTO public.search_totals VALUES (20, 'proof', 3, 4, 0, 8, 4.9412000000026435e-05, 1);
INSERT INTO public.search_totals VALUES (20, 'proof', 10, 4139, 0, 16556, 0.050382984000001046, 4);
INSERT INTO public.search_totals VALUES (3, 'deg', 100, 1, 0, 59, 0.0005607247619047554, 0);
INSERT INTO public.search_totals VALUES (3, 'reach', 0, 2, 0, 0, 2.6101079365079148e-05, 0);
INSERT INTO public.search_totals VALUES (21, 'proof', 0, 9, 7, 0, 0.0009537879999999797, 2);
INSERT INTO public.search_totals VALUES (21, 'chain', 0, 1, 0, 0, 8.316124999999987e-05, 0);
INSERT INTO public.search_totals VALUES (21, 'deg', 0, 1, 1, 0, 8.316124999999987e-05, 0);
INSERT INTO public.search_totals VALUES (21, 'probe', 0, 1, 0, 0, 8.316124999999987e-05, 0);
INSERT INTO public.search_totals VALUES (21, 'reach', 0, 1, 0, 0, 8.316124999999987e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'proof', 0, 2, 0, 0, 0.00029408699999999843, 2);
INSERT INTO public.search_totals VALUES (22, 'colour', 0, 1, 0, 0, 7.219399999999997e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'corner', 0, 1, 0, 0, 7.219399999999997e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'count', 0, 1, 0, 0, 7.219399999999997e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'loop', 0, 1, 0, 0, 7.219399999999997e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'pattern', 0, 1, 0, 0, 7.219399999999997e-05, 0);
INSERT INTO public.search_totals VALUES (22, 'probe', 0, 1, 0, 0, 7.219399999999997e-05, 0);
INSERT INTO public.shelves VALUES (45, 'numberlink', 3, 2, 'easy', 'pure', 'both', 'submitted', '{"pairs":2,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (21, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":8,"symmetric":false}', 3, 2);
INSERT INTO public.shelves VALUES (3, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":6,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (56, 'numberlink', 7, 6, 'medium', 'classic', 'fill', 'generated', '{"pairs":5,"shortest_path":3}', 1, 1);
INSERT INTO public.shelves VALUES (7, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 4, 1);
INSERT INTO public.shelves VALUES (4, 'slitherlink', 6, 5, 'medium', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 3, 3);
INSERT INTO public.shelves VALUES (46, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (31, 'slitherlink', 5, 5, 'expert', 'pure', 'both', 'generated', '{"clues":12,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (32, 'slitherlink', 5, 5, 'hard', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (10, 'numberlink', 7, 6, 'medium', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (11, 'numberlink', 7, 6, 'medium', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":5}', 1, 1);
INSERT INTO public.shelves VALUES (12, 'numberlink', 7, 6, 'medium', 'pure', 'both', 'generated', '{"pairs":6,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (47, 'slitherlink', 7, 7, 'medium', 'pure', 'both', 'generated', '{"clues":34,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (48, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":18,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (51, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":2,"symmetric":false}', 5, 5);
INSERT INTO public.shelves VALUES (23, 'slitherlink', 5, 5, 'expert', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (25, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":11,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (49, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":20,"symmetric":true}', 1, 0);
INSERT INTO public.shelves VALUES (50, 'slitherlink', 7, 7, 'medium', 'pure', 'both', 'generated', '{"clues":27,"symmetric":true}', 1, 0);
INSERT INTO public.shelves VALUES (20, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":13,"symmetric":false}', 2, 2);
INSERT INTO public.shelves VALUES (37, 'numberlink', 6, 5, 'easy', 'classic', 'both', 'generated', '{"pairs":5,"shortest_path":4}', 1, 0);
INSERT INTO public.shelves VALUES (27, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":13,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (39, 'numberlink', 6, 5, 'hard', 'classic', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (52, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":1,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (57, 'numberlink', 7, 6, 'medium', 'classic', 'fill', 'generated', '{"pairs":5,"shortest_path":4}', 1, 1);
INSERT INTO public.shelves VALUES (36, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'submitted', '{"clues":14,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (38, 'numberlink', 6, 5, 'easy', 'classic', 'both', 'generated', '{"pairs":4,"shortest_path":6}', 1, 1);
INSERT INTO public.shelves VALUES (40, 'slitherlink', 6, 5, 'easy', 'pure', 'both', 'generated', '{"clues":12,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (41, 'slitherlink', 6, 5, 'easy', 'pure', 'both', 'generated', '{"clues":18,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (42, 'slitherlink', 6, 5, 'easy', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (43, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":16,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (44, 'slitherlink', 6, 6, 'medium', 'pure', 'both', 'generated', '{"clues":18,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (1, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":6,"shortest_path":5}', 1, 0);
INSERT INTO public.shelves VALUES (2, 'numberlink', 7, 6, 'easy', 'classic', 'fill', 'generated', '{"pairs":7,"shortest_path":4}', 3, 2);
INSERT INTO public.shelves VALUES (19, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":11,"symmetric":false}', 3, 2);
INSERT INTO public.shelves VALUES (5, 'slitherlink', 6, 5, 'medium', 'pure', 'both', 'generated', '{"clues":18,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (15, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":5}', 1, 0);
INSERT INTO public.shelves VALUES (16, 'numberlink', 5, 5, 'hard', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (17, 'numberlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"pairs":4,"shortest_path":3}', 2, 0);
INSERT INTO public.shelves VALUES (9, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 3, 1);
INSERT INTO public.shelves VALUES (18, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":10,"symmetric":false}', 2, 0);
INSERT INTO public.shelves VALUES (22, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":9,"symmetric":false}', 6, 3);
INSERT INTO public.shelves VALUES (26, 'slitherlink', 5, 5, 'medium', 'pure', 'both', 'generated', '{"clues":9,"symmetric":false}', 2, 1);
INSERT INTO public.shelves VALUES (33, 'numberlink', 5, 5, 'easy', 'pure', 'fill', 'submitted', '{"pairs":5,"shortest_path":3}', 1, 0);
INSERT INTO public.shelves VALUES (34, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'submitted', '{"clues":12,"symmetric":false}', 1, 0);
INSERT INTO public.shelves VALUES (35, 'numberlink', 5, 5, 'easy', 'classic', 'free', 'submitted', '{"pairs":4,"shortest_path":4}', 1, 0);
INSERT INTO public.shelves VALUES (53, 'slitherlink', 2, 2, 'easy', 'pure', 'both', 'generated', '{"clues":4,"symmetric":true}', 2, 2);
INSERT INTO public.shelves VALUES (54, 'slitherlink', 2, 2, 'medium', 'pure', 'both', 'generated', '{"clues":1,"symmetric":false}', 1, 1);
INSERT INTO public.shelves VALUES (8, 'numberlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"pairs":5,"shortest_path":3}', 10, 3);
INSERT INTO public.shelves VALUES (58, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":12,"symmetric":true}', 1, 1);
INSERT INTO public.shelves VALUES (59, 'slitherlink', 5, 5, 'easy', 'pure', 'both', 'generated', '{"clues":16,"symmetric":true}', 1, 1);
INSERT INTO public.stock_use VALUES (1798585200, 31, 1);
INSERT INTO public.stock_use VALUES (1798585200, 32, 1);
INSERT INTO public.stock_use VALUES (1798585200, 1, 1);
INSERT INTO public.stock_use VALUES (1798585200, 2, 1);
INSERT INTO public.stock_use VALUES (1798585200, 19, 1);
INSERT INTO public.stock_use VALUES (1798585200, 21, 1);
INSERT INTO public.stock_use VALUES (1798585200, 7, 3);
INSERT INTO public.stock_use VALUES (1798585200, 8, 7);
INSERT INTO public.stock_use VALUES (1798585200, 15, 1);
INSERT INTO public.stock_use VALUES (1798585200, 16, 1);
INSERT INTO public.stock_use VALUES (1798585200, 17, 2);
INSERT INTO public.stock_use VALUES (1798585200, 9, 2);
INSERT INTO public.stock_use VALUES (1798585200, 18, 2);
INSERT INTO public.stock_use VALUES (1798585200, 22, 3);
INSERT INTO public.stock_use VALUES (1798585200, 26, 1);
INSERT INTO public.stock_use VALUES (1798585200, 33, 1);
INSERT INTO public.stock_use VALUES (1798585200, 34, 1);
INSERT INTO public.stock_use VALUES (1798585200, 35, 1);
INSERT INTO public.stock_use VALUES (1798585200, 45, 1);
INSERT INTO public.stock_use VALUES (1798585200, 49, 1);
INSERT INTO public.stock_use VALUES (1798585200, 50, 1);
INSERT INTO public.stock_use VALUES (1798585200, 37, 1);
INSERT INTO public.stock_use VALUES (1798585200, 39, 1);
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
INSERT INTO public.submissions VALUES (23, 0, 23, 'boards.txt, line 2', '\xffffffff0100ffff0200ffff0300ffffffff0400ffff050003000200ffffffffffffffff0500ffffffffffff01000400ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (23, 1, 24, 'boards.txt, line 9', '\xffff020000000200ffff0200ffff0200ffffffff0300ffff0200ffffffff0200ffffffffffffffff0300030002000100ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (23, 2, 23, 'boards.txt, line 16', '\xffffffff01000400ffffffffffffffff0500ffffffff050003000200ffffffff0300ffffffff0400ffffffff0100ffff0200', NULL, NULL);
INSERT INTO public.submissions VALUES (23, 3, 25, 'boards.txt, line 23', '\x01000200ffffffff0200ffffffffffffffff0100ffffffffffffffff0300ffff0400ffffffffffffffffffffffff03000400', NULL, NULL);
INSERT INTO public.submissions VALUES (23, 4, 24, 'boards.txt, line 30', '\xffffffffffffffff0300020001000000ffff010003000100000000000100ffffffff0000ffffffffffff030003000300ffff', NULL, NULL);
INSERT INTO public.submissions VALUES (23, 5, 26, 'boards.txt, line 37', '\x0100020002000100', NULL, NULL);
INSERT INTO public.submissions VALUES (23, 6, 27, 'boards.txt, line 41', '\x0000000000000300', NULL, NULL);
INSERT INTO public.submissions VALUES (23, 7, 24, 'boards.txt, line 45', '\x0200ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', NULL, NULL);
INSERT INTO public.submissions VALUES (23, 8, 23, 'boards.txt, line 52', '\x0100ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0100', NULL, NULL);
INSERT INTO public.workers VALUES ('lost', true, 2, 3, 2, 1, 1798588613.308925);
SELECT pg_catalog.setval('public.batches_id_seq', 108, true);
SELECT pg_catalog.setval('public.capped_boards_id_seq', 16, true);
SELECT pg_catalog.setval('public.jobs_id_seq', 24, true);
SELECT pg_catalog.setval('public.nights_id_seq', 2, true);
SELECT pg_catalog.setval('public.packs_id_seq', 11, true);
SELECT pg_catalog.setval('public.puzzles_number_seq', 87, true);
SELECT pg_catalog.setval('public.recipes_id_seq', 29, true);
SELECT pg_catalog.setval('public.replacements_id_seq', 1, true);
SELECT pg_catalog.setval('public.shelves_id_seq', 59, true);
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
