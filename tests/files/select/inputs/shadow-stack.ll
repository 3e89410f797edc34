define void @f() shadowcallstack {
  ret void
}
