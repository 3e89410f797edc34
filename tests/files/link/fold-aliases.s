# An address that is taken under another name still keeps a function apart: `one` through a local
# alias, as clang writes with -fPIC, and `two` through a symbol of the script.
# RUN safe: rivet as %s -o %t.o
# RUN safe: rivet ld %t.o --defsym=alias=two --icf=safe --print-icf-sections -o %t
	.macro	function name
	.section .text.\name, "ax"
	.globl	\name
\name:
.L\name\()$local:
	ret
	.endm
	function first
	function one
	function two
	function called
	.text
	.globl	_start
_start:	lla	a0, .Lone$local
	lla	a1, alias
	call	called
	.addrsig
	.addrsig_sym one
	.addrsig_sym alias

# safe: folding t.o:(.text.called) into t.o:(.text.first)
