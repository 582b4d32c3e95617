//go:build sdks

package sdks

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// installed is where hack/sdks puts the peers.
const installed = "../../_output/sdks"

func startPeers(t *testing.T) []*peer {
	return []*peer{
		startGo(t),
		startProgram(t, "javascript", "javascript", "node", "peer.js"),
		startProgram(t, "python", "python", "venv/bin/python", "peer.py"),
		startProgram(t, "python-v1", "python", "venv/bin/python", "peer.py", "v1"),
		startProgram(t, "java", "java", "java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-XX:TieredStopAtLevel=1", "-cp", ".:libs/*", "Peer"),
	}
}

func startProgram(t *testing.T, name, directory, program string, args ...string) *peer {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = filepath.Join(installed, directory), os.Stderr
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start(), "hack/sdks installs the peers")
	lines, ended := bufio.NewScanner(out), make(chan struct{})
	require.True(t, lines.Scan(), "%s did not start", name)

	p := &peer{name: name, url: "http://127.0.0.1:" + lines.Text()}
	go func() {
		defer close(ended)
		for lines.Scan() {
			var read reading
			assert.NoError(t, json.Unmarshal(lines.Bytes(), &read))
			p.record(read)
		}
	}()
	t.Cleanup(func() {
		<-ended
		_ = cmd.Wait() // The end of the test has killed it.
	})
	return p
}
