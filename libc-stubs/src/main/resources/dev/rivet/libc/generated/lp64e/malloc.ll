; Generated from malloc.c by libc-stubs/generate. Do not edit.
source_filename = "malloc.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

@maybe_filled = internal unnamed_addr global [8 x i32] zeroinitializer, align 4
@free_lists = internal global [256 x ptr] zeroinitializer, align 8
@heap_end = internal unnamed_addr global ptr null, align 8

define weak dso_local ptr @malloc(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp ugt i64 %0, 6148914691236517205
  br i1 %2, label %3, label %5

3:
  %4 = tail call ptr @__errno_location() #7
  store i32 12, ptr %4, align 4
  br label %58

5:
  %6 = tail call i64 @llvm.umax.i64(i64 %0, i64 1)
  %7 = add nuw nsw i64 %6, 31
  %8 = and i64 %7, 9223372036854775792
  %9 = tail call fastcc ptr @take(i64 noundef %8) #8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %41

11:
  %12 = lshr exact i64 %8, 2
  %13 = add nuw nsw i64 %8, 65536
  %14 = add nuw nsw i64 %13, %12
  %15 = tail call ptr @sbrk(i64 noundef 0) #7
  %16 = ptrtoint ptr %15 to i64
  %17 = sub i64 0, %16
  %18 = and i64 %17, 15
  %19 = and i64 %14, 9223372036854775792
  %20 = or disjoint i64 %18, %19
  %21 = tail call ptr @sbrk(i64 noundef %20) #7
  %22 = icmp eq ptr %21, inttoptr (i64 -1 to ptr)
  br i1 %22, label %56, label %23

23:
  %24 = load ptr, ptr @heap_end, align 8
  %25 = icmp ne ptr %24, null
  %26 = getelementptr inbounds nuw i8, ptr %24, i64 16
  %27 = icmp eq ptr %26, %15
  %28 = select i1 %25, i1 %27, i1 false
  br i1 %28, label %32, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %15, i64 %18
  store i64 0, ptr %30, align 16
  %31 = add nsw i64 %19, -16
  br label %32

32:
  %33 = phi i64 [ %31, %29 ], [ %19, %23 ]
  %34 = phi ptr [ %30, %29 ], [ %24, %23 ]
  %35 = or i64 %33, 1
  %36 = getelementptr inbounds nuw i8, ptr %34, i64 8
  store i64 %35, ptr %36, align 8
  %37 = getelementptr inbounds nuw i8, ptr %34, i64 %33
  store i64 %33, ptr %37, align 16
  store ptr %37, ptr @heap_end, align 8
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 8
  store i64 1, ptr %38, align 8
  tail call fastcc void @release(ptr noundef nonnull %34) #8
  %39 = tail call fastcc ptr @take(i64 noundef %8) #8
  %40 = icmp eq ptr %39, null
  br i1 %40, label %56, label %41

41:
  %42 = phi ptr [ %39, %32 ], [ %9, %5 ]
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 8
  %44 = load i64, ptr %43, align 8
  %45 = and i64 %44, -2
  %46 = sub i64 %45, %8
  %47 = icmp ugt i64 %46, 31
  br i1 %47, label %48, label %54

48:
  %49 = getelementptr inbounds nuw i8, ptr %42, i64 %8
  %50 = or disjoint i64 %46, 1
  %51 = getelementptr inbounds nuw i8, ptr %49, i64 8
  store i64 %50, ptr %51, align 8
  %52 = getelementptr inbounds i8, ptr %42, i64 %45
  store i64 %46, ptr %52, align 16
  %53 = or disjoint i64 %8, 1
  store i64 %53, ptr %43, align 8
  store i64 %8, ptr %49, align 16
  tail call fastcc void @release(ptr noundef nonnull %49) #8
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %42, i64 16
  br label %58

56:
  %57 = tail call ptr @__errno_location() #7
  store i32 12, ptr %57, align 4
  br label %58

58:
  %59 = phi ptr [ null, %3 ], [ %55, %54 ], [ null, %56 ]
  ret ptr %59
}

define internal fastcc ptr @take(i64 noundef range(i64 0, -15) %0) unnamed_addr #1 {
  %2 = icmp ugt i64 %0, 127
  br i1 %2, label %3, label %11

3:
  %4 = phi i32 [ %6, %3 ], [ 0, %1 ]
  %5 = phi i64 [ %7, %3 ], [ %0, %1 ]
  %6 = add nuw nsw i32 %4, 1
  %7 = lshr i64 %5, 1
  %8 = icmp ugt i64 %5, 255
  br i1 %8, label %3, label %9

9:
  %10 = shl i32 %6, 2
  br label %11

11:
  %12 = phi i64 [ %0, %1 ], [ %7, %9 ]
  %13 = phi i32 [ 0, %1 ], [ %10, %9 ]
  %14 = lshr i64 %12, 4
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = add i32 %13, %15
  %17 = icmp ult i32 %16, 256
  br i1 %17, label %18, label %66

18:
  %19 = phi i32 [ %61, %59 ], [ %16, %11 ]
  %20 = lshr i32 %19, 5
  %21 = zext nneg i32 %20 to i64
  %22 = getelementptr inbounds nuw i32, ptr @maybe_filled, i64 %21
  %23 = load i32, ptr %22, align 4
  %24 = and i32 %19, 31
  %25 = lshr i32 %23, %24
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %29

27:
  %28 = or i32 %19, 31
  br label %59

29:
  %30 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %25, i1 true)
  %31 = add nuw nsw i32 %30, %19
  %32 = zext nneg i32 %31 to i64
  %33 = getelementptr inbounds nuw ptr, ptr @free_lists, i64 %32
  %34 = load ptr, ptr %33, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %36, label %45

36:
  %37 = and i32 %31, 31
  %38 = shl nuw i32 1, %37
  %39 = xor i32 %38, -1
  %40 = lshr i32 %31, 5
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw i32, ptr @maybe_filled, i64 %41
  %43 = load i32, ptr %42, align 4
  %44 = and i32 %43, %39
  store i32 %44, ptr %42, align 4
  br label %59

45:
  %46 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %47 = load i64, ptr %46, align 8
  %48 = icmp ult i64 %47, %0
  br i1 %48, label %59, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %51 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %52 = load ptr, ptr %51, align 16
  %53 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %54 = load ptr, ptr %53, align 8
  store ptr %52, ptr %54, align 8
  %55 = icmp eq ptr %52, null
  br i1 %55, label %63, label %56

56:
  %57 = load ptr, ptr %53, align 8
  %58 = getelementptr inbounds nuw i8, ptr %52, i64 24
  store ptr %57, ptr %58, align 8
  br label %63

59:
  %60 = phi i32 [ %31, %45 ], [ %31, %36 ], [ %28, %27 ]
  %61 = add nuw nsw i32 %60, 1
  %62 = icmp ult i32 %60, 255
  br i1 %62, label %18, label %66

63:
  %64 = load i64, ptr %50, align 8
  %65 = or i64 %64, 1
  store i64 %65, ptr %50, align 8
  br label %66

66:
  %67 = phi ptr [ %34, %63 ], [ null, %11 ], [ null, %59 ]
  ret ptr %67
}

define weak dso_local void @free(ptr noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %11, label %3

3:
  %4 = getelementptr inbounds i8, ptr %0, i64 -8
  %5 = load i64, ptr %4, align 8
  %6 = and i64 %5, 1
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %9

8:
  tail call void @abort() #9
  unreachable

9:
  %10 = getelementptr inbounds i8, ptr %0, i64 -16
  tail call fastcc void @release(ptr noundef nonnull %10) #8
  br label %11

11:
  ret void
}

declare dso_local void @abort() local_unnamed_addr #2

define internal fastcc void @release(ptr noundef %0) unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8
  %4 = and i64 %3, -2
  %5 = getelementptr inbounds i8, ptr %0, i64 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = and i64 %7, 1
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %10, label %28

10:
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %12 = load ptr, ptr %11, align 16
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %14 = load ptr, ptr %13, align 8
  store ptr %12, ptr %14, align 8
  %15 = icmp eq ptr %12, null
  br i1 %15, label %19, label %16

16:
  %17 = load ptr, ptr %13, align 8
  %18 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store ptr %17, ptr %18, align 8
  br label %19

19:
  %20 = load i64, ptr %2, align 8
  %21 = and i64 %20, -2
  %22 = load i64, ptr %6, align 8
  %23 = add i64 %21, %22
  %24 = or i64 %23, 1
  store i64 %24, ptr %2, align 8
  %25 = getelementptr inbounds i8, ptr %0, i64 %23
  store i64 %23, ptr %25, align 16
  %26 = load i64, ptr %2, align 8
  %27 = and i64 %26, -2
  br label %28

28:
  %29 = phi i64 [ %4, %1 ], [ %27, %19 ]
  %30 = load i64, ptr %0, align 16
  %31 = sub i64 0, %30
  %32 = getelementptr inbounds i8, ptr %0, i64 %31
  store i64 %29, ptr %2, align 8
  %33 = icmp eq i64 %30, 0
  br i1 %33, label %51, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %36 = load i64, ptr %35, align 8
  %37 = and i64 %36, 1
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %39, label %51

39:
  %40 = getelementptr inbounds nuw i8, ptr %32, i64 16
  %41 = load ptr, ptr %40, align 16
  %42 = getelementptr inbounds nuw i8, ptr %32, i64 24
  %43 = load ptr, ptr %42, align 8
  store ptr %41, ptr %43, align 8
  %44 = icmp eq ptr %41, null
  br i1 %44, label %48, label %45

45:
  %46 = load ptr, ptr %42, align 8
  %47 = getelementptr inbounds nuw i8, ptr %41, i64 24
  store ptr %46, ptr %47, align 8
  br label %48

48:
  %49 = load i64, ptr %35, align 8
  %50 = add i64 %49, %29
  br label %51

51:
  %52 = phi i64 [ %29, %34 ], [ %50, %48 ], [ %29, %28 ]
  %53 = phi ptr [ %0, %34 ], [ %32, %48 ], [ %0, %28 ]
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 8
  store i64 %52, ptr %54, align 8
  %55 = getelementptr inbounds i8, ptr %53, i64 %52
  store i64 %52, ptr %55, align 16
  %56 = icmp ugt i64 %52, 127
  br i1 %56, label %57, label %65

57:
  %58 = phi i32 [ %60, %57 ], [ 0, %51 ]
  %59 = phi i64 [ %61, %57 ], [ %52, %51 ]
  %60 = add nuw nsw i32 %58, 1
  %61 = lshr i64 %59, 1
  %62 = icmp ugt i64 %59, 255
  br i1 %62, label %57, label %63

63:
  %64 = shl i32 %60, 2
  br label %65

65:
  %66 = phi i64 [ %52, %51 ], [ %61, %63 ]
  %67 = phi i32 [ 0, %51 ], [ %64, %63 ]
  %68 = lshr i64 %66, 4
  %69 = trunc nuw nsw i64 %68 to i32
  %70 = add i32 %67, %69
  %71 = and i32 %70, 31
  %72 = shl nuw i32 1, %71
  %73 = lshr i32 %70, 5
  %74 = zext nneg i32 %73 to i64
  %75 = getelementptr inbounds nuw i32, ptr @maybe_filled, i64 %74
  %76 = load i32, ptr %75, align 4
  %77 = or i32 %72, %76
  store i32 %77, ptr %75, align 4
  %78 = zext i32 %70 to i64
  %79 = getelementptr inbounds nuw ptr, ptr @free_lists, i64 %78
  %80 = getelementptr inbounds nuw i8, ptr %53, i64 24
  store ptr %79, ptr %80, align 8
  %81 = load ptr, ptr %79, align 8
  %82 = getelementptr inbounds nuw i8, ptr %53, i64 16
  store ptr %81, ptr %82, align 16
  %83 = icmp eq ptr %81, null
  br i1 %83, label %87, label %84

84:
  %85 = getelementptr inbounds nuw i8, ptr %81, i64 24
  store ptr %82, ptr %85, align 8
  %86 = load ptr, ptr %80, align 8
  br label %87

87:
  %88 = phi ptr [ %86, %84 ], [ %79, %65 ]
  store ptr %53, ptr %88, align 8
  ret void
}

define weak dso_local ptr @calloc(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %0, i64 %1)
  %4 = extractvalue { i64, i1 } %3, 1
  %5 = extractvalue { i64, i1 } %3, 0
  br i1 %4, label %6, label %8

6:
  %7 = tail call ptr @__errno_location() #7
  store i32 12, ptr %7, align 4
  br label %13

8:
  %9 = tail call ptr @malloc(i64 noundef %5) #8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %13, label %11

11:
  %12 = tail call ptr @memset(ptr noundef nonnull %9, i32 noundef signext 0, i64 noundef %5) #7
  br label %13

13:
  %14 = phi ptr [ null, %6 ], [ %12, %11 ], [ null, %8 ]
  ret ptr %14
}

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #3

declare dso_local ptr @memset(ptr noundef, i32 noundef signext, i64 noundef) local_unnamed_addr #4

define weak dso_local ptr @realloc(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6

4:
  %5 = tail call ptr @malloc(i64 noundef %1) #8
  br label %59

6:
  %7 = icmp ugt i64 %1, 6148914691236517205
  br i1 %7, label %8, label %10

8:
  %9 = tail call ptr @__errno_location() #7
  store i32 12, ptr %9, align 4
  br label %59

10:
  %11 = getelementptr inbounds i8, ptr %0, i64 -16
  %12 = getelementptr inbounds i8, ptr %0, i64 -8
  %13 = load i64, ptr %12, align 8
  %14 = and i64 %13, -2
  %15 = add i64 %14, -16
  %16 = getelementptr inbounds i8, ptr %11, i64 %14
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i64, ptr %17, align 8
  %19 = and i64 %18, 1
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %39

21:
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %23 = load ptr, ptr %22, align 16
  %24 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %25 = load ptr, ptr %24, align 8
  store ptr %23, ptr %25, align 8
  %26 = icmp eq ptr %23, null
  br i1 %26, label %30, label %27

27:
  %28 = load ptr, ptr %24, align 8
  %29 = getelementptr inbounds nuw i8, ptr %23, i64 24
  store ptr %28, ptr %29, align 8
  br label %30

30:
  %31 = load i64, ptr %12, align 8
  %32 = and i64 %31, -2
  %33 = load i64, ptr %17, align 8
  %34 = add i64 %32, %33
  %35 = or i64 %34, 1
  store i64 %35, ptr %12, align 8
  %36 = getelementptr inbounds i8, ptr %11, i64 %34
  store i64 %34, ptr %36, align 16
  %37 = load i64, ptr %12, align 8
  %38 = and i64 %37, -2
  br label %39

39:
  %40 = phi i64 [ %14, %10 ], [ %38, %30 ]
  %41 = tail call i64 @llvm.umax.i64(i64 %1, i64 1)
  %42 = add nuw nsw i64 %41, 31
  %43 = and i64 %42, 9223372036854775792
  %44 = icmp ult i64 %40, %43
  br i1 %44, label %54, label %45

45:
  %46 = sub nuw i64 %40, %43
  %47 = icmp ugt i64 %46, 31
  br i1 %47, label %48, label %59

48:
  %49 = getelementptr inbounds nuw i8, ptr %11, i64 %43
  %50 = or disjoint i64 %46, 1
  %51 = getelementptr inbounds nuw i8, ptr %49, i64 8
  store i64 %50, ptr %51, align 8
  %52 = getelementptr inbounds i8, ptr %11, i64 %40
  store i64 %46, ptr %52, align 16
  %53 = or disjoint i64 %43, 1
  store i64 %53, ptr %12, align 8
  store i64 %43, ptr %49, align 16
  tail call fastcc void @release(ptr noundef nonnull %49) #8
  br label %59

54:
  %55 = tail call ptr @malloc(i64 noundef %1) #8
  %56 = icmp eq ptr %55, null
  br i1 %56, label %59, label %57

57:
  %58 = tail call ptr @memcpy(ptr noundef nonnull %55, ptr noundef nonnull %0, i64 noundef %15) #7
  tail call fastcc void @release(ptr noundef nonnull %11) #8
  br label %59

59:
  %60 = phi ptr [ null, %8 ], [ %5, %4 ], [ null, %54 ], [ %55, %57 ], [ %0, %45 ], [ %0, %48 ]
  ret ptr %60
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #4

define weak dso_local ptr @aligned_alloc(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ult i64 %0, 17
  br i1 %3, label %4, label %6

4:
  %5 = tail call ptr @malloc(i64 noundef %1) #8
  br label %49

6:
  %7 = icmp ugt i64 %1, 6148914691236517205
  %8 = icmp ugt i64 %0, 6148914691236517205
  %9 = or i1 %8, %7
  br i1 %9, label %10, label %12

10:
  %11 = tail call ptr @__errno_location() #7
  store i32 12, ptr %11, align 4
  br label %49

12:
  %13 = add nuw nsw i64 %0, 64
  %14 = add nuw i64 %13, %1
  %15 = tail call ptr @malloc(i64 noundef %14) #8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %49, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %19 = ptrtoint ptr %18 to i64
  %20 = sub i64 0, %19
  %21 = add nsw i64 %0, -1
  %22 = and i64 %21, %20
  %23 = add nuw nsw i64 %22, 32
  %24 = getelementptr inbounds i8, ptr %15, i64 -16
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 %23
  %26 = getelementptr inbounds i8, ptr %15, i64 -8
  %27 = load i64, ptr %26, align 8
  %28 = and i64 %27, -2
  %29 = sub i64 %28, %23
  %30 = or i64 %29, 1
  %31 = getelementptr inbounds nuw i8, ptr %25, i64 8
  store i64 %30, ptr %31, align 8
  %32 = getelementptr inbounds i8, ptr %24, i64 %28
  store i64 %29, ptr %32, align 16
  %33 = or i64 %23, 1
  store i64 %33, ptr %26, align 8
  store i64 %23, ptr %25, align 16
  tail call fastcc void @release(ptr noundef nonnull %24) #8
  %34 = tail call i64 @llvm.umax.i64(i64 %1, i64 1)
  %35 = add nuw nsw i64 %34, 31
  %36 = and i64 %35, 9223372036854775792
  %37 = load i64, ptr %31, align 8
  %38 = and i64 %37, -2
  %39 = sub i64 %38, %36
  %40 = icmp ugt i64 %39, 31
  br i1 %40, label %41, label %47

41:
  %42 = getelementptr inbounds nuw i8, ptr %25, i64 %36
  %43 = or disjoint i64 %39, 1
  %44 = getelementptr inbounds nuw i8, ptr %42, i64 8
  store i64 %43, ptr %44, align 8
  %45 = getelementptr inbounds i8, ptr %25, i64 %38
  store i64 %39, ptr %45, align 16
  %46 = or disjoint i64 %36, 1
  store i64 %46, ptr %31, align 8
  store i64 %36, ptr %42, align 16
  tail call fastcc void @release(ptr noundef nonnull %42) #8
  br label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %25, i64 16
  br label %49

49:
  %50 = phi ptr [ %5, %4 ], [ null, %10 ], [ %48, %47 ], [ null, %12 ]
  ret ptr %50
}

define weak dso_local signext range(i32 0, 23) i32 @posix_memalign(ptr noundef writeonly captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = icmp ugt i64 %1, 7
  %5 = tail call range(i64 1, 65) i64 @llvm.ctpop.i64(i64 %1)
  %6 = icmp samesign ult i64 %5, 2
  %7 = select i1 %4, i1 %6, i1 false
  br i1 %7, label %8, label %12

8:
  %9 = tail call ptr @aligned_alloc(i64 noundef %1, i64 noundef %2) #8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %12, label %11

11:
  store ptr %9, ptr %0, align 8
  br label %12

12:
  %13 = phi i32 [ 22, %3 ], [ 0, %11 ], [ 12, %8 ]
  ret i32 %13
}

declare dso_local ptr @__errno_location() local_unnamed_addr #4

declare i32 @llvm.cttz.i32(i32, i1 immarg) #5

declare dso_local ptr @sbrk(i64 noundef) local_unnamed_addr #4

declare i64 @llvm.umax.i64(i64, i64) #6

declare i64 @llvm.ctpop.i64(i64) #6

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #8 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat noreturn nounwind "no-builtins" }

