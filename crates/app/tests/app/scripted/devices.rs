use std::time::Duration;

use zhupi_app::api::{
    CheckDevices, DeviceChoice, DeviceVerdict, GetAssignment, GetDevices, MarkEssays, Notice,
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
fn a_long_job_times_the_devices_once_and_takes_the_one_that_finishes_first() {
    for (startup, rate, winner) in [(3.0, 50_000.0, Gpu), (60.0, 50_000.0, Cpu), (1.0, 2_000.0, Cpu)] {
        let bench =
            bench(&[adapter(false), speed(startup, rate), speed(1.0, 5_000.0), marked(), marked()], |_| {});
        bench.finish(class_essays(&bench, LONG));
        assert_eq!(bench.finish(AGAIN).error, None);
        assert_eq!(devices(&bench), [Gpu, Gpu, Cpu, winner, winner]);
    }
}

#[test]
fn without_a_real_gpu_nothing_is_timed() {
    let absent = say([Reply::Failed(Error::NoGpu)]);
    for (probe, verdict) in [(adapter(true), DeviceVerdict::SoftwareAdapter), (absent, DeviceVerdict::NoGpu)]
    {
        let bench = bench(&[probe, marked(), marked()], |_| {});
        bench.finish(class_essays(&bench, LONG));
        assert_eq!(bench.finish(AGAIN).notices, []);
        assert_eq!(devices(&bench), [Gpu, Cpu, Cpu]);
        assert_eq!(bench.run(GetDevices {}).verdict, verdict);
    }
}

#[test]
fn a_driver_that_failed_is_left_alone_until_it_is_checked_again() {
    let runs = [CRASH.into(), marked(), marked(), adapter(false), speed(1.0, 9e4), speed(1.0, 5e3)];
    let bench = bench(&runs, |_| {});
    bench.finish(class_essays(&bench, LONG));
    bench.finish(AGAIN);
    assert_eq!(devices(&bench), [Gpu, Cpu, Cpu]);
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

        let submissions = bench.run(GetAssignment { assignment: 1 }).submissions;
        let markings: Vec<_> = submissions.into_iter().map(|essay| essay.marking).collect();
        assert_eq!(markings, ["gpu", "cpu", "cpu"].map(|model| Marking::Marked { model: model.into() }));
    }
}

#[test]
fn the_driver_is_not_blamed_for_what_fails_on_the_cpu_too() {
    let bench = bench(&[CRASH.into(), CRASH.into()], |config| config.device = Some(DeviceChoice::Gpu));
    bench.run(class_essays(&bench, 2));
    assert!(matches!(bench.app.finish_jobs()[1].error, Some(Error::Engine { .. })));
    assert_eq!(bench.run(GetDevices {}).verdict, DeviceVerdict::Unchecked);
}
