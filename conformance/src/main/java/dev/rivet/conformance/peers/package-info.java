/// `--against=llvm`: an installed llc, lld and QEMU as an oracle.
///
/// [dev.rivet.conformance.peers.PeerChain] does each of rivet's stages with its peer, so that
/// [dev.rivet.conformance.peers.LlvmOracle] can swap one stage at a time.
@NullMarked
package dev.rivet.conformance.peers;

import org.jspecify.annotations.NullMarked;
