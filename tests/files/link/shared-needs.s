# What a shared object needs comes from a later archive, or keeps a later library. As in GNU ld.
# RUN archive: rivet as --defsym part=0 %S/inputs/libraries.s -o %t0.o
# RUN archive: rivet as --defsym part=1 %S/inputs/libraries.s -o %t1.o
# RUN archive: rivet as --defsym part=2 %S/inputs/libraries.s -o %t2.o
# RUN archive: rivet ld -shared %t1.o -soname outer.so -o %t1.so
# RUN archive: rivet ld -shared %t2.o -soname inner.so -o %t2.so
# RUN archive: rivet ar rcs %t2.a %t2.o
# RUN archive: rivet ld %t0.o %t1.so %t2.a -o %t
# RUN archive: rivet objdump -T %t | grep inner
# RUN unnamed: rivet ld %t0.o --as-needed %t1.so %t2.so -o %t
# RUN unnamed: rivet objdump -p %t | grep NEEDED
# RUN named: rivet ld -shared %t1.o %t2.so -soname outer.so -o %t1.so
# RUN named: rivet ld %t0.o --as-needed %t1.so %t2.so -o %t
# RUN named: rivet objdump -pd %t | grep NEEDED|plt

# archive: 0000000000011354 g .text 0000000000000000 inner

# unnamed: NEEDED outer.so
# unnamed: NEEDED inner.so

# named: NEEDED outer.so
# named: Disassembly of section .plt:
# named: 00000000000112f0 <.plt>:
# named: 0000000000011310 <outer@plt>:
# named: 11320: ff1ff0ef jal 0x11310 <outer@plt>
