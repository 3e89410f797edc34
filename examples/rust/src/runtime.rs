//! What `std` would give: an entry point, output, memory and panics, on Linux's system calls.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::{Cell, UnsafeCell};
use core::fmt::{self, Write};

const WRITE: usize = 64;
const EXIT: usize = 93;
const HEAP_BYTES: usize = 1 << 20;

macro_rules! println {
    ($($argument:tt)*) => { $crate::runtime::print_line(format_args!($($argument)*)) };
}

unsafe fn system_call(number: usize, a0: usize, a1: usize, a2: usize) -> isize {
    let result;
    unsafe { core::arch::asm!("ecall", in("a7") number, inlateout("a0") a0 => result, in("a1") a1, in("a2") a2) };
    result
}

fn exit(status: usize) -> ! {
    loop {
        unsafe { system_call(EXIT, status, 0, 0) };
    }
}

struct Stdout;

impl Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut rest = text.as_bytes();
        while !rest.is_empty() {
            let written = unsafe { system_call(WRITE, 1, rest.as_ptr() as usize, rest.len()) };
            rest = &rest[usize::try_from(written).map_err(|_| fmt::Error)?..];
        }
        Ok(())
    }
}

pub fn print_line(line: fmt::Arguments) {
    if writeln!(Stdout, "{line}").is_err() {
        exit(1);
    }
}

/// Hands out memory in order, and never takes it back.
struct Heap {
    bytes: UnsafeCell<[u8; HEAP_BYTES]>,
    used: Cell<usize>,
}

// The program has one thread.
unsafe impl Sync for Heap {}

unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let base = self.bytes.get().cast::<u8>();
        let start = (base.addr() + self.used.get()).next_multiple_of(layout.align()) - base.addr();
        if start + layout.size() > HEAP_BYTES {
            return core::ptr::null_mut();
        }
        self.used.set(start + layout.size());
        unsafe { base.add(start) }
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static HEAP: Heap = Heap { bytes: UnsafeCell::new([0; HEAP_BYTES]), used: Cell::new(0) };

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    println!("{info}");
    exit(101)
}

// The linker shortens addresses by counting from gp, so that comes first.
core::arch::global_asm!(
    ".globl _start",
    "_start:",
    ".option push",
    ".option norelax",
    "la gp, __global_pointer$",
    ".option pop",
    "tail {}",
    sym start
);

extern "C" fn start() -> ! {
    crate::main();
    exit(0)
}
