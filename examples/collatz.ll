; Loops in SSA form, as a front end would emit them: which start below 100,000 has the longest
; Collatz sequence?
;
;   rivet run examples/collatz.ll
;   rivet compile -S examples/collatz.ll -o -                    see the code
;   rivet run -march=rv32i --stats=stats.json examples/collatz.ll   count it on a smaller machine

@format = private constant [19 x i8] c"%d takes %d steps\0A\00"

declare i32 @printf(ptr, ...)

define i32 @steps(i32 %start) {
entry:
  br label %test

test:
  %n = phi i32 [ %start, %entry ], [ %next, %step ]
  %count = phi i32 [ 0, %entry ], [ %more, %step ]
  %arrived = icmp eq i32 %n, 1
  br i1 %arrived, label %done, label %step

step:
  %odd = trunc i32 %n to i1
  %triple = mul i32 %n, 3
  %up = add i32 %triple, 1
  %down = lshr i32 %n, 1
  %next = select i1 %odd, i32 %up, i32 %down
  %more = add i32 %count, 1
  br label %test

done:
  ret i32 %count
}

define i32 @main() {
entry:
  br label %loop

loop:
  %start = phi i32 [ 1, %entry ], [ %following, %loop ]
  %winner = phi i32 [ 1, %entry ], [ %new.winner, %loop ]
  %record = phi i32 [ 0, %entry ], [ %new.record, %loop ]
  %length = call i32 @steps(i32 %start)
  %longer = icmp ugt i32 %length, %record
  %new.winner = select i1 %longer, i32 %start, i32 %winner
  %new.record = select i1 %longer, i32 %length, i32 %record
  %following = add i32 %start, 1
  %again = icmp ult i32 %following, 100000
  br i1 %again, label %loop, label %report

report:
  call i32 (ptr, ...) @printf(ptr @format, i32 %new.winner, i32 %new.record)
  ret i32 0
}
