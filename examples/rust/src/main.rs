//! Counts words and adds up shapes. It prints the same on the host as on RISC-V.
#![cfg_attr(target_os = "none", no_std, no_main)]

extern crate alloc;

#[cfg(target_os = "none")]
#[macro_use]
mod runtime;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::hint::black_box;

const TEXT: &str = "A rivet joins two plates; a second Rivet stops the plates from turning. Größe zählt.";

trait Shape: core::fmt::Debug {
    fn area(&self) -> f64;
}

#[derive(Debug)]
struct Circle(f64);

#[derive(Debug)]
struct Plate {
    width: u16,
    height: f32,
}

impl Shape for Circle {
    fn area(&self) -> f64 {
        core::f64::consts::PI * self.0 * self.0
    }
}

impl Shape for Plate {
    fn area(&self) -> f64 {
        f64::from(self.width) * f64::from(self.height)
    }
}

fn words() {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for word in black_box(TEXT).split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
        *counts.entry(word.to_uppercase()).or_default() += 1;
    }
    let mut ranked: Vec<_> = counts.iter().collect();
    ranked.sort_by(|a, b| b.1.cmp(a.1));
    println!("{counts:?}");
    for (word, count) in ranked.iter().take(3) {
        println!("{word:>8} {}", "#".repeat(**count));
    }
}

fn shapes() {
    let shapes: Vec<Box<dyn Shape>> = vec![Box::new(Circle(1.5)), Box::new(Plate { width: 12, height: 0.3 })];
    for shape in black_box(&shapes) {
        println!("{shape:?} covers {:.4} ({:e})", shape.area(), shape.area());
    }
}

fn numbers() {
    let mut factorials = BTreeMap::new();
    let mut product: u128 = 1;
    for n in 1..black_box(500u32) {
        product = product.checked_mul(n.into()).unwrap_or_else(|| product % 1_000_000_007_000_000_009);
        factorials.insert(product, n);
    }
    factorials.retain(|_, n| *n % 3 != 0);
    let (largest, n) = factorials.pop_last().expect("some are left");
    println!("{n}: {largest} = {largest:#x}, and {} more", factorials.len());
    let digits = format!("{:040}", -(largest as i128 / 7));
    println!("{:?} {:?}", digits.parse::<i128>(), digits.parse::<u8>().map_err(|e| e.to_string()));
    println!("{:?} {}", black_box("6.02214076e23").parse::<f64>(), largest as f64);
}

fn main() {
    words();
    shapes();
    numbers();
}
