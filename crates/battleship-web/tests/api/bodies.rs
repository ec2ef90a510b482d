//! Any body at all gets an answer or a clear refusal, and never a failure of the server.

use crate::{SHARED_LAYOUT, support::*};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::{Value, json};

const KEYS: &str = "rules size fleet scoring spacing tells salvo volley again-on-hit opponent player \
    name other_name layout place put lift fill clear load ready fire hint file look rematch claim seed";
const WORDS: &str = "shared classic solo salvo friend person easy second on off ships hits corners \
    equal 0 1 5 3x9 27 3,2 1,1,1,1 99 vertical horizontal";

fn value() -> impl Strategy<Value = Value> {
    let tile = || (0..11u8, 0..11u8);
    let leaf = prop_oneof![
        6 => select(Vec::from_iter(WORDS.split(' '))).prop_map(Value::from),
        4 => Just(json!(true)),
        3 => prop::collection::vec(tile(), 0..4).prop_map(|tiles| json!(tiles)),
        2 => (0..7u8, tile(), select(&["vertical", "horizontal"][..])).prop_map(|put| json!(put)),
        2 => (-1..9).prop_map(Value::from),
        1 => (0..SHARED_LAYOUT.len(), any::<char>()).prop_map(|(at, slip)| {
            json!(format!("{}{slip}{}", &SHARED_LAYOUT[..at], &SHARED_LAYOUT[at..]))
        }),
        1 => select(vec![json!(null), json!(false), json!(u64::MAX), json!(1e300), json!({})]),
        1 => any::<String>().prop_map(Value::from),
        1 => any::<Vec<u8>>().prop_map(Value::from),
    ];
    leaf.prop_recursive(1, 2, 2, |inner| prop::collection::vec(inner, 0..3).prop_map(Value::from))
}

fn body() -> impl Strategy<Value = Vec<u8>> {
    let object = |most| {
        let fields =
            prop::collection::btree_map(select(Vec::from_iter(KEYS.split(' '))), value(), most);
        fields.prop_map(|fields| json!(fields).to_string().into_bytes())
    };
    let cut =
        (object(0..3), 0..40usize).prop_map(|(bytes, at)| bytes.into_iter().take(at).collect());
    prop_oneof![
        12 => object(1..2),
        3 => object(0..4),
        1 => cut,
        1 => any::<Vec<u8>>(),
        1 => Just("[".repeat(60_000).into_bytes()),
    ]
}

#[test]
fn every_body_is_answered_or_refused_in_a_sentence() {
    let (server, runtime) =
        (Server::start("--max-rate 1000000"), tokio::runtime::Runtime::new().unwrap());
    let taken = std::cell::Cell::new(0);
    let check = |answer: &Response| {
        let sentence = answer.json()["error"].as_str().map(String::from);
        let is_clear =
            sentence.is_some_and(|it| it.ends_with(['.', '?']) && !it.contains(char::is_control));
        assert!(
            answer.status == 200 || (400..500).contains(&answer.status) && is_clear,
            "{answer:?}"
        );
        taken.set(taken.get() + usize::from(answer.status == 200));
    };
    let config = Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..Config::default()
    };
    let cases = (select(&["shared", "classic", "salvo"][..]), prop::collection::vec(body(), 25));
    let outcome = TestRunner::new(config).run(&cases, |(rules, bodies)| {
        runtime.block_on(async {
            let mut client = server.client().await;
            let seat =
                client.create(json!({"rules": rules, "opponent": "easy"})).await.pass("seat");
            let invitation = client.create(json!({"opponent": "friend"})).await.pass("invite");
            let mut revision = json!(1);
            for body in bodies {
                for path in ["/api/setup", "/api/games"] {
                    check(&client.send("POST", path, &[], body.clone()).await);
                }
                check(&client.ask("POST", &invitation, "/join", body.clone()).await);
                let answer = client.ask("POST", &seat, "/actions", body).await;
                check(&answer);
                let now = client.get(&seat, "").await.ok()["revision"].take();
                assert_eq!(now != revision, answer.status == 200);
                revision = now;
            }
        });
        Ok(())
    });
    outcome.unwrap();
    assert!(taken.get() > 200, "too few of the bodies make sense: {}", taken.get());
}
