# options: -march=rv32imac
# Firmware for a bare machine. It takes a trap, and reports through HTIF that it was the right one.
# board.ld places it in flash: `rivet run -T examples/board.ld examples/firmware.s`.

	.equ	MACHINE_ECALL, 11

	.text
	.globl	_start
_start:
	lla	t0, handler
	csrw	mtvec, t0
	ecall

	.balign	4
handler:
	csrr	a0, mcause
	addi	a0, a0, -MACHINE_ECALL
	call	finish

# Ends the run with the status in a0.
finish:
	slli	a0, a0, 1
	ori	a0, a0, 1
	lla	t0, tohost
	sw	a0, 0(t0)
	sw	zero, 4(t0)
1:	j	1b

	.bss
	.balign	8
	.globl	tohost
tohost:	.zero	8
