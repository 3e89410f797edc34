# The same text gives other bits once a symbol, an option or a register's name has changed.
# RUN code: rivet as %s -o %t.o
# RUN code: rivet objdump -d -M no-aliases %t.o | grep a0
	.set	step, 1
	addi	a0, a0, step
	.set	step, 2
	addi	a0, a0, step
	addi	a0, a0, 3
	addi	a0, a0, 3	# a comment
	addi	a0, a0, 3 + 1
	.option	norvc
	addi	a0, a0, 3
	.option	rvc
	.option	exact
	addi	a0, a0, 3

# code: 0: 0505 c.addi a0, 1
# code: 2: 0509 c.addi a0, 2
# code: 4: 050d c.addi a0, 3
# code: 6: 050d c.addi a0, 3
# code: 8: 0511 c.addi a0, 4
# code: a: 00350513 addi a0, a0, 3
# code: e: 00350513 addi a0, a0, 3
