SECTIONS { . = 0x1000; .text : { *(.text) } /DISCARD/ : { *(.gone) } }
kept = DEFINED(kept) ? kept : 0;
moved += 0x100;
