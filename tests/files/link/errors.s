# RUN syntax: rivet as -march=rv32imac %S/inputs/board.s -o %t.o
# RUN syntax: rivet ld %t.o -T %S/inputs/unclosed.ld -o %t
# RUN region: rivet ld %t.o -T %S/inputs/no-region.ld -o %t
# RUN backwards: rivet ld %t.o -T %S/inputs/backwards.ld -o %t
# RUN unsettled: rivet ld %t.o -T %S/inputs/unsettled.ld -o %t
# RUN overlap: rivet ld %t.o -e reset -Ttext=1000 -Tdata=1000 -o %t
# RUN options: rivet ld %t.o --incremental -o %t
# RUN options: rivet ld %t.o -z pack-relative-relocs -o %t
# RUN options: rivet ld %t.o --icf=some -o %t
# RUN options: rivet ld %t.o -lnowhere -o %t
# RUN options: rivet ld %t.o -o
# RUN options: rivet ld %t.o -e reset -o %t.o
# RUN pic: rivet as %s -o %t-fixed.o
# RUN pic: rivet ld -shared %t-fixed.o -o %t
	.globl	variable
	lui	a0, %hi(variable)
	lla	a0, variable
	.dword	variable
	.data
variable:
	.word	0

# syntax: inputs/unclosed.ld:2:21: error: expected a name
# syntax: 2 | .text : { *(.text }
# syntax: | ^
# syntax: exit 1

# region: inputs/no-region.ld:2:3: error: there is no memory region 'rom'
# region: 2 | .text 0x1000 : { *(.vectors .text) . = 2; } > rom
# region: | ^~~~~
# region: exit 1

# backwards: inputs/backwards.ld:2:38: error: '.' would move back from 0x1004 to 0x1002
# backwards: 2 | .text 0x1000 : { *(.vectors .text) . = 2; }
# backwards: | ^~
# backwards: inputs/backwards.ld:3:9: error: undefined symbol 'missing' in an expression
# backwards: 3 | top = missing / (1 - 1);
# backwards: | ^~~~~~~
# backwards: inputs/backwards.ld:3:17: error: division by zero
# backwards: 3 | top = missing / (1 - 1);
# backwards: | ^
# backwards: exit 1

# unsettled: rivet: error: the script's addresses do not settle in 50 passes
# unsettled: hint: look for an expression that depends on its own result, or for a long chain of symbols that are used before they are set
# unsettled: exit 1

# overlap: rivet: error: .data [0x1000, 0x1004) overlaps .text [0x1000, 0x1002)
# overlap: exit 1

# options: rivet: error: unknown or unsupported option '--incremental'
# options: hint: 'rivet ld --help' lists the options
# options: exit 1
# options: rivet: error: unknown or unsupported option '-z pack-relative-relocs'
# options: exit 1
# options: rivet: error: bad value 'some' for --icf
# options: hint: choose one of: none, safe, all
# options: exit 1
# options: rivet: error: cannot find -lnowhere
# options: hint: add the folder that holds libnowhere.so or libnowhere.a with -L
# options: exit 1
# options: rivet: error: '-o' needs a value
# options: exit 1
# options: t.o: error: the output is also the input 't.o'
# options: hint: choose another name for the output
# options: exit 1

# pic: t-fixed.o:(.text+0x0): error: R_RISCV_HI20 against 'variable' cannot be used in position-independent output
# pic: hint: recompile with -fPIC
# pic: t-fixed.o:(.text+0x4): error: R_RISCV_PCREL_HI20 against 'variable' cannot reach a symbol that another module may define
# pic: hint: recompile with -fPIC
# pic: t-fixed.o:(.text+0xc): error: R_RISCV_64 against 'variable' would make the loader patch a read-only section
# pic: hint: recompile with -fPIC
# pic: exit 1
