//! Reads, runs and checks the cards of `<ionah-recipe>`.

use crate::rules::{Fault, read_option};
use crate::study::{Recipe, recipe_run::Run};
use crate::web::convert::{bounded, report};
use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RecipeCheck {
    works: bool,
    first_failure: Option<u8>,
    /// For each height from 1, the moves that each card makes, and their sum.
    heights: Vec<(Vec<u32>, u32)>,
    /// Each card's share of the count, and the sum of them.
    costs: Vec<&'static str>,
    formula: String,
}

/// For each card: how many, from where and to where.
#[derive(Serialize, Tsify)]
pub struct RecipeCards(Vec<Vec<&'static str>>);

fn read(cards: &JsString) -> Result<Recipe, JsValue> {
    Ok(read_option("cards", &bounded(cards), str::parse)?.unwrap_or_default())
}

#[wasm_bindgen(js_name = readRecipe)]
pub fn read_recipe(cards: &JsString) -> Result<Ts<RecipeCards>, JsValue> {
    let words = read(cards)?.cards.map(|card| card.words().into());
    Ok(report(&RecipeCards(words.into())))
}

#[wasm_bindgen(js_name = runRecipe)]
pub fn run_recipe(cards: &JsString, disks: u8) -> Result<Ts<Run>, JsValue> {
    let most = Recipe::MOST_DISKS.into();
    let run = read(cards)?.run(disks);
    Ok(report(&run.ok_or(Fault::OutOfRange(1, most))?))
}

#[wasm_bindgen(js_name = checkRecipe)]
pub fn check_recipe(cards: &JsString) -> Result<Ts<RecipeCheck>, JsValue> {
    let recipe = read(cards)?;
    let runs = (1..=Recipe::MOST_DISKS).filter_map(|disks| recipe.run(disks));
    let heights = runs.map(|run| (run.moves_per_card().into(), run.moves.len() as u32));
    let costs = recipe.cards.iter().filter_map(|card| card.count);
    Ok(report(&RecipeCheck {
        works: recipe.works(),
        first_failure: recipe.first_failure(),
        heights: heights.collect(),
        costs: costs.map(|count| count.cost()).collect(),
        formula: recipe.count_formula(),
    }))
}
