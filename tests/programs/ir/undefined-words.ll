; An undefined i32 is still a word: extended, it is one of the 2^32 values that a word can have.

@wide = global i64 81985529216486895

define signext i32 @anything(i64 %garbage) noinline {
  ret i32 undef
}

define i64 @either(i64 %garbage, i1 %known, i32 signext %word) noinline {
entry:
  br i1 %known, label %given, label %join
given:
  store volatile i64 %garbage, ptr @wide
  br label %join
join:
  %chosen = phi i32 [ %word, %given ], [ undef, %entry ]
  %frozen = freeze i32 %chosen
  %extended = sext i32 %frozen to i64
  ret i64 %extended
}

define i1 @is_word(i64 %value) noinline {
  %biased = add i64 %value, 2147483648
  %fits = icmp ult i64 %biased, 4294967296
  ret i1 %fits
}

define i32 @main() {
  %garbage = load volatile i64, ptr @wide
  %returned = call signext i32 @anything(i64 %garbage)
  %frozen = freeze i32 %returned
  %extended = sext i32 %frozen to i64
  %first = call i1 @is_word(i64 %extended)
  %joined = call i64 @either(i64 %garbage, i1 false, i32 signext 1)
  %second = call i1 @is_word(i64 %joined)
  %both = and i1 %first, %second
  %status = select i1 %both, i32 0, i32 1
  ret i32 %status
}
