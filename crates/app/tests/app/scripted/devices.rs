use std::fs;
use std::time::Duration;

use zhupi_app::api::{
    CheckDevices, DeviceChoice, DeviceVerdict, Event, GetAssignment, GetDevices, MarkEssays, Notice,
};
use zhupi_domain::Error;
use zhupi_domain::engine::Device::{Cpu, Gpu};
use zhupi_domain::engine::{Adapter, Device, Reply, Speed, Task};
use zhupi_domain::submission::Marking;

use super::{CRASH, HANG, bench, class_essays, done, essays, jobs, say};
use crate::bench::Bench;

/// Three essays of this length are a long job.
const LONG: usize = 15_000;
const AGAIN: MarkEssays = MarkEssays { assignment: 1, again: true };

fn adapter(software: bool) -> String {
    done([Reply::Adapter(Adapter { name: "card".into(), driver: "driver".into(), software })])
}

fn speed(startup_seconds: f64, tokens_per_second: f64) -> String {
    done([Reply::Speed(Speed { startup_seconds, tokens_per_second })])
}

fn marked() -> String {
    done(essays(3, "any"))
}

fn first_essay() -> String {
    say(essays(1, "cpu"))
}

fn other_essays() -> String {
    done(essays(3, "cpu").skip(1))
}

fn once_there(file: &str) -> String {
    format!("until [ -e {file} ]; do sleep 0.02; done\n")
}

fn marked_past_the_survey() -> String {
    first_essay() + &once_there("home/devices.json") + &other_essays()
}

/// The three runs of a survey.
fn fast_gpu() -> [String; 3] {
    [adapter(false), speed(1.0, 9e4), speed(1.0, 5e3)]
}

fn with_fast_gpu(runs: [String; 2]) -> Bench {
    let bench = bench(&[&fast_gpu()[..], &runs].concat(), |_| {});
    bench.finish(CheckDevices {});
    bench
}

/// The model that marked each essay.
fn markers(bench: &Bench) -> Vec<String> {
    let essays = bench.run(GetAssignment { assignment: 1 }).submissions.into_iter();
    essays
        .filter_map(|essay| if let Marking::Marked { model } = essay.marking { Some(model) } else { None })
        .collect()
}

fn devices(bench: &Bench) -> Vec<Device> {
    jobs(bench).iter().map(|job| job.device).collect()
}

#[test]
fn a_small_job_goes_straight_to_the_cpu() {
    let bench = bench(&[marked()], |_| {});
    bench.finish(class_essays(&bench, 800));
    assert_eq!(devices(&bench), [Cpu]);
    assert_eq!(bench.run(GetDevices {}).verdict, DeviceVerdict::Unchecked);
}

#[test]
fn a_long_job_starts_on_the_cpu_then_times_the_devices_once_and_takes_the_one_that_finishes_first() {
    for (startup, rate, winner) in [(3.0, 50_000.0, Gpu), (60.0, 50_000.0, Cpu), (1.0, 2_000.0, Cpu)] {
        let survey = [adapter(false), speed(startup, rate), speed(1.0, 5_000.0)];
        let again = if winner == Gpu { first_essay() + HANG } else { marked() };
        let rest = || done(essays(2, "rest"));
        let bench = bench(&[&[first_essay() + HANG], &survey[..], &[rest(), again, rest()]].concat(), |_| {});
        bench.finish(class_essays(&bench, LONG));
        assert_eq!(markers(&bench), ["cpu", "rest", "rest"]);
        assert_eq!(devices(&bench), [Cpu, Gpu, Gpu, Cpu, winner]);
        assert_eq!(bench.finish(AGAIN).error, None);
        assert_eq!(devices(&bench)[5..], if winner == Gpu { &[Cpu, Gpu][..] } else { &[Cpu] }[..]);
    }
}

#[test]
fn a_probe_that_hangs_holds_nothing_up() {
    let bench = bench(&[first_essay() + &once_there("job-2.json") + &other_essays(), HANG.into()], |_| {});
    bench.finish(class_essays(&bench, LONG));
    assert_eq!(markers(&bench), ["cpu"; 3]);
    assert_eq!(bench.run(GetDevices {}).verdict, DeviceVerdict::Unchecked);
}

#[test]
fn the_cpu_works_until_the_gpu_has_caught_up() {
    let second = say(essays(2, "cpu").skip(1));
    let cpu = first_essay() + &once_there("job-5.json") + &second + HANG;
    let gpu = once_there("warm") + &done(essays(2, "gpu"));
    let bench = with_fast_gpu([cpu, gpu]);
    bench.run(class_essays(&bench, LONG));
    bench.wait_for(|event| matches!(event, Event::Marked { submission: 2, .. }));
    fs::write(bench.folder.path().join("warm"), "").unwrap();
    assert!(bench.app.finish_jobs().iter().all(|job| job.error.is_none()));
    assert_eq!(markers(&bench), ["cpu", "cpu", "gpu"]);
}

#[test]
fn a_gpu_that_fails_to_warm_up_does_not_interrupt_the_cpu() {
    let bench = with_fast_gpu([first_essay() + &once_there("warned") + &other_essays(), CRASH.into()]);
    bench.run(class_essays(&bench, LONG));
    bench.wait_for(|event| matches!(event, Event::Job { job } if !job.notices.is_empty()));
    fs::write(bench.folder.path().join("warned"), "").unwrap();
    bench.app.finish_jobs();
    assert_eq!(markers(&bench), ["cpu"; 3]);
    assert_eq!(devices(&bench)[3..], [Cpu, Gpu]);
    assert!(matches!(bench.run(GetDevices {}).verdict, DeviceVerdict::DriverFailed { .. }));
}

#[test]
fn without_a_real_gpu_nothing_is_timed() {
    let absent = say([Reply::Failed(Error::NoGpu)]);
    for (probe, verdict) in [(adapter(true), DeviceVerdict::SoftwareAdapter), (absent, DeviceVerdict::NoGpu)]
    {
        let bench = bench(&[marked_past_the_survey(), probe, marked()], |_| {});
        bench.finish(class_essays(&bench, LONG));
        assert_eq!(bench.finish(AGAIN).notices, []);
        assert_eq!(devices(&bench), [Cpu, Gpu, Cpu]);
        assert_eq!(bench.run(GetDevices {}).verdict, verdict);
    }
}

#[test]
fn a_driver_that_failed_is_left_alone_until_it_is_checked_again() {
    let bench =
        bench(&[&[marked_past_the_survey(), CRASH.into(), marked()], &fast_gpu()[..]].concat(), |_| {});
    bench.finish(class_essays(&bench, LONG));
    bench.finish(AGAIN);
    assert_eq!(devices(&bench), [Cpu, Gpu, Cpu]);
    let verdict = bench.run(GetDevices {}).verdict;
    assert!(matches!(verdict, DeviceVerdict::DriverFailed { detail } if detail.contains("driver lost")));

    bench.finish(CheckDevices {});
    assert_eq!(bench.run(GetDevices {}).verdict, DeviceVerdict::GpuFaster);
}

#[test]
fn the_cpu_takes_over_what_a_failing_gpu_has_left() {
    for failure in [CRASH, HANG] {
        let first = format!("echo 'a line from the driver'\n{}{failure}", say(essays(1, "gpu")));
        let bench = bench(&[first, done(essays(2, "cpu"))], |config| {
            config.device = Some(DeviceChoice::Gpu);
            config.gpu_patience = Duration::from_secs(3);
        });
        bench.run(class_essays(&bench, 2));
        let job = bench.app.finish_jobs().remove(1);
        assert!(matches!(job.notices[..], [Notice::GpuFailed { .. }]) && job.error.is_none(), "{job:?}");
        assert!(
            matches!(&jobs(&bench)[1].task, Task::MarkEssays { texts, .. } if texts == &["夏夏", "秋秋"])
        );
        assert_eq!(markers(&bench), ["gpu", "cpu", "cpu"]);
    }
}

#[test]
fn the_driver_is_not_blamed_for_what_fails_on_the_cpu_too() {
    let bench = bench(&[CRASH.into(), CRASH.into()], |config| config.device = Some(DeviceChoice::Gpu));
    bench.run(class_essays(&bench, 2));
    assert!(matches!(bench.app.finish_jobs()[1].error, Some(Error::Engine { .. })));
    assert_eq!(bench.run(GetDevices {}).verdict, DeviceVerdict::Unchecked);
}
