# RUN circular: rivet as %s -o %t.o
# RUN rv64e: rivet as -march=rv64e %s -o %t.o
	.data
1:	.skip	2f - 1b + 1
2:	.eqv	loop, loop
	.word	loop
	.offset	0
	.cfi_startproc
	nop

# circular: unsettled-text.s:5:18: error: expressions nest at most 200 deep
# circular: 5 | 2: .eqv loop, loop
# circular: | ^
# circular: unsettled-text.s:8:2: error: this needs a real section, but '.offset' or '.struct' is in force
# circular: 8 | .cfi_startproc
# circular: | ^~~~~~~~~~~~~~
# circular: hint: go back to one with '.text' or '.previous'
# circular: unsettled-text.s:9:2: error: section '*ABS*' can hold only zeros
# circular: 9 | nop
# circular: | ^~~
# circular: unsettled-text.s:4:4: error: the size of this padding depends on itself
# circular: 4 | 1: .skip 2f - 1b + 1
# circular: | ^~~~~~~~~~~~~~~~~
# circular: exit 1

# rv64e: rivet: error: the psABI has no ABI for RV64E
# rv64e: hint: for LLVM's, add -mabi=lp64e
# rv64e: exit 1
