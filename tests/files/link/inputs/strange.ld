PHDRS { text k; }
