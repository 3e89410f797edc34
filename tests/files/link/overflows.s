# Each overflow names its site, target, distance and remedy, and one run finds them all.
# RUN far: rivet as %s -o %t.o
# RUN far: rivet ld %t.o --section-start=.far=0x200000000 -Tdata=0x180000000 -o %t
# RUN report: rivet ld %t.o --relax-report -o %t
	.globl	_start
	.type	_start, @function
_start:	call	far
	lui	a0, %hi(variable)
	lw	a0, %lo(variable)(a0)
	jal	far
	.size	_start, . - _start

	.section .far, "ax"
far:	ret

	.data
variable:
	.word	1

# far: t.o:(.text+0x0): error: in _start, R_RISCV_CALL_PLT against 'far' (at 0x200000000) is out of range: 8589864616 is not between -2147485696 and 2147481599
# far: hint: keep code and data within 2 GiB of each other, or compile with -mcmodel=large
# far: t.o:(.text+0x8): error: in _start, R_RISCV_HI20 against 'variable' (at 0x180000000) is out of range: 6442450944 is not between -2147485696 and 2147481599
# far: hint: compile with -mcmodel=medany, or place the target in the lowest 2 GiB
# far: t.o:(.text+0x10): error: in _start, R_RISCV_JAL against 'far' (at 0x200000000) is out of range: 8589864600 is not between -1048576 and 1048575
# far: hint: use 'call' or 'tail', which the linker shortens where it can
# far: exit 1

# report: Relaxation saved 6 bytes.
# report: bytes sites kind
# report: 4 1 call
# report: 2 1 compressed-lui
# report: bytes sites function
# report: 6 2 _start in t.o
# report: Sites left long: 1
# report: t.o:(.text+0x10) in _start, to far: no shorter instruction does this on its target
