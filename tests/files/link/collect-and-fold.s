# Unused sections go. Equal functions fold, also through mutual calls, unless an address is taken.
# RUN safe: rivet as %s -o %t.o
# RUN safe: rivet ld %t.o -o %t --gc-sections --print-gc-sections --icf=safe --print-icf-sections
# RUN safe: rivet run %t
# RUN all: rivet ld %t.o -o %t --gc-sections --icf=all --print-icf-sections
# RUN all: rivet run %t
	.include "inputs/check.inc"
	.macro	function name, result, next
	.section .text.\name, "ax"
	.type	\name, @function
\name:	li	a0, \result
	bnez	zero, 1f
	ret
1:	tail	\next
	.endm
	start
	call	ping1
	call	tick1
	want	a0, 1, 1
	call	odd1
	call	taken
	lla	a0, __start_registry
	lla	a1, __stop_registry
	sub	a1, a1, a0
	want	a1, 8, 2
	quit	0
	function ping1, 1, ping2
	function ping2, 2, ping1
	function tick1, 1, tick2
	function tick2, 2, tick1
	function odd1, 1, odd2
	function odd2, 3, odd1
	function taken, 1, ping2
	function unused, 4, unused
	.section registry, "a"
	.dword	taken
	.section unread, "a"
	.dword	unused
	.section .data.retained, "awR"
	.byte	1

# safe: removing unused section t.o:(.text.unused)
# safe: removing unused section t.o:(unread)
# safe: folding t.o:(.text.tick1) into t.o:(.text.ping1)
# safe: folding t.o:(.text.tick2) into t.o:(.text.ping2)

# all: folding t.o:(.text.tick1) into t.o:(.text.ping1)
# all: folding t.o:(.text.tick2) into t.o:(.text.ping2)
# all: folding t.o:(.text.taken) into t.o:(.text.ping1)
