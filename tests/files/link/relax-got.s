# A load from the GOT becomes the cheapest way to build the address, but only if it is marked.
# RUN got: rivet as -march=rv64gc %s -o %t.o
# RUN got: rivet ld %t.o -o %t --defsym=low=0x7f0 --defsym=high=0x123456789a --relax-report
# RUN got: rivet run %t
	.include "inputs/check.inc"
	.macro	got reg, symbol
.Lhigh\@:
	.reloc	., R_RISCV_GOT_HI20, \symbol
	.reloc	., R_RISCV_RELAX
	exact	auipc \reg, 0
	ld	\reg, %pcrel_lo(.Lhigh\@)(\reg)
	.endm
	start
	.weak	absent
	got	a0, absent
	want	a0, 0, 1
	got	a0, low
	want	a0, 0x7f0, 2
	got	a0, high
	want	a0, 0x123456789a, 3
	got	a0, cell
	ld	a0, 0(a0)
	want	a0, 77, 4
	got	a0, _start
	exact	lla a1, _start
	same	a0, a1, 5
	exact	lga a0, cell
	ld	a0, 0(a0)
	want	a0, 77, 6
	quit	0
	.data
cell:	.dword	77

# got: Relaxation saved 14 bytes.
# got: bytes sites kind
# got: 14 4 got
# got: bytes sites function
# got: 14 4 _start in t.o
# got: Sites left long: 5
# got: t.o:(.text+0x0) in _start, to __global_pointer$: not marked R_RISCV_RELAX
# got: t.o:(.text+0x3a) in _start, to high: out of range: 78187425601 bytes from gp
# got: t.o:(.text+0x5e) in _start, to cell: out of range: 9895 bytes from gp
# got: t.o:(.text+0x82) in _start, to _start: not marked R_RISCV_RELAX
# got: t.o:(.text+0x98) in _start, to cell: not marked R_RISCV_RELAX
