//! Quiet sounds, made of sine tones that die away.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::pace::paced;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A disc lands, and then so many waves of discs turn.
    Move {
        waves: u8,
    },
    Pass,
    Won,
    /// A game lost or drawn.
    Ended,
}

/// The time between two waves of flips, as in `motion.css`.
const WAVE_SECONDS: f64 = 0.06;
/// A pass or an ending is heard once the discs have turned.
const AFTER_MOVE_SECONDS: f64 = 0.55;

struct Tone {
    start: f64,
    seconds: f64,
    hertz: f32,
    volume: f32,
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

impl Sound {
    /// Plays the sound. A browser that will not play it stays silent.
    pub fn play(self) {
        CONTEXT.with(|context| {
            if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
                context.resume().ok();
                self.tones().iter().try_for_each(|tone| tone.schedule(context)).ok();
            }
        });
    }

    fn tones(self) -> Vec<Tone> {
        let chime = |notes: &[f32]| {
            let note = |(index, &hertz)| Tone {
                start: AFTER_MOVE_SECONDS + 0.13 * f64::from(index),
                seconds: 0.5,
                hertz,
                volume: 0.07,
            };
            (0..).zip(notes).map(note).collect()
        };
        match self {
            Self::Move { waves } => {
                let knock = [(190.0, 0.09, 0.3), (520.0, 0.05, 0.14), (1350.0, 0.025, 0.06)];
                let knock = knock.map(|(hertz, seconds, volume)| Tone { start: 0.0, seconds, hertz, volume });
                let tick = |wave: u8| Tone {
                    start: 0.24 + WAVE_SECONDS * f64::from(wave),
                    seconds: 0.035,
                    hertz: 820.0 + 70.0 * f32::from(wave),
                    volume: 0.05,
                };
                knock.into_iter().chain((0..waves).map(tick)).collect()
            }
            Self::Pass => chime(&[440.0, 370.0]),
            Self::Won => chime(&[523.0, 659.0, 784.0, 1047.0]),
            Self::Ended => chime(&[523.0, 440.0, 392.0]),
        }
    }
}

impl Tone {
    fn schedule(&self, context: &AudioContext) -> Result<(), JsValue> {
        let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
        let start = context.current_time() + self.start * f64::from(paced(100)) / 100.0;
        oscillator.frequency().set_value(self.hertz);
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope.gain().linear_ramp_to_value_at_time(self.volume, start + 0.003)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.0005, start + self.seconds)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(start + self.seconds)
    }
}
