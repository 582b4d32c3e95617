//go:build e2e

package eventbus

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

const ownMountsVariable = "MILLRACE_TEST_OWN_MOUNTS"

// hasOwnMounts is false after it has run the test again in a mount namespace of its own, which needs root.
func hasOwnMounts(t *testing.T) bool {
	if os.Getenv(ownMountsVariable) != "" {
		return true
	}
	t.Parallel()
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env, command.SysProcAttr = append(os.Environ(), ownMountsVariable+"=1"), &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS}
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return false
}

func run(t *testing.T, program string, args ...string) {
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	require.NoError(t, err, "%s: %s", program, output)
}

// mountStore gives a server a filesystem, with the store in a directory of it.
func (p *pod) mountStore(t *testing.T, args ...string) (dir string) {
	dir = t.TempDir()
	run(t, "mount", append(args, dir)...)
	t.Cleanup(func() { _ = syscall.Unmount(dir, syscall.MNT_DETACH) })
	p.StoreDir = filepath.Join(dir, "store")
	return dir
}

// cutPower has ext4 fail every further write, and forget all that it has not synced.
func cutPower(t *testing.T, dir string) {
	const shutdown, withoutFlush = 0x8004587d, 2
	file, err := os.Open(dir)
	require.NoError(t, err)
	defer file.Close()
	flags := uint32(withoutFlush)
	_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, file.Fd(), shutdown, uintptr(unsafe.Pointer(&flags)))
	require.Zero(t, errno)
}

func TestAPowerCutOfEveryServerTakesNoAcknowledgedEvent(t *testing.T) {
	if !hasOwnMounts(t) {
		return
	}
	for _, servers := range []int{1, 3} {
		c := newCluster(t, servers)
		c.mount()
		var images, dirs []string
		var processes []*os.Process
		for _, p := range c.pods {
			image := filepath.Join(t.TempDir(), "image")
			run(t, "mkfs.ext4", "-q", image, "128M")
			images, dirs = append(images, image), append(dirs, p.mountStore(t, "-o", "loop", image))
			processes = append(processes, p.startProcess())
		}
		load := bustest.StartLoad(t, c.awaitReady().client())
		load.AwaitProgress()
		for _, dir := range dirs {
			cutPower(t, dir)
		}
		for i, process := range processes {
			require.NoError(t, process.Kill())
			_, err := process.Wait()
			require.NoError(t, err)
			run(t, "umount", dirs[i])
			c.pods[i].mountStore(t, "-o", "loop", images[i])
		}
		c.start()
		load.AwaitProgress()
		load.Stop(c.messages)
	}
}

func TestASmallVolumePushesBackBeforeItIsFullAndTakesEventsOnceItHasGrown(t *testing.T) {
	if !hasOwnMounts(t) {
		return
	}
	for _, servers := range []int{1, 3} {
		c := newCluster(t, servers)
		var dirs []string
		for _, p := range c.pods {
			dirs = append(dirs, p.mountStore(t, "-t", "tmpfs", "-o", "size=96m", "tmpfs"))
		}
		s := &sender{t: t, client: c.start().client()}
		life := c.pods[0].node.serving.Load()
		c.stand(1)
		s.fill("hooks", nil)
		c.awaitRoom("Sensor ns/slow")
		assert.Greater(t, s.sent, 48*16, "half of the volume is for events")

		s.fill("hooks", nil)
		for _, dir := range dirs {
			run(t, "mount", "-o", "remount,size=160m", dir)
		}
		s.awaitRoom("hooks", nil)
		s.fill("hooks", nil)
		assert.Greater(t, s.sent, 96*16)
		assert.EqualValues(t, s.sent, c.stream().CachedInfo().State.Msgs)

		c.stand(s.sent + 1)
		s.awaitRoom("hooks", nil)
		assert.Same(t, life, c.pods[0].node.serving.Load())
	}
}

func TestABusRecoversByItselfAfterSomethingElseHasFilledItsVolume(t *testing.T) {
	if !hasOwnMounts(t) {
		return
	}
	for _, servers := range []int{1, 3} {
		c := newCluster(t, servers)
		var fillers []string
		for _, p := range c.pods {
			fillers = append(fillers, filepath.Join(p.mountStore(t, "-t", "tmpfs", "-o", "size=64m", "tmpfs"), "filler"))
		}
		c.start().stand(1)
		_, err := c.stream().CreateConsumer(t.Context(), jetstream.ConsumerConfig{Durable: "reader"})
		require.NoError(t, err)
		load := bustest.StartLoad(t, c.client())
		life, js := c.pods[0].node.serving.Load(), c.jetStream()
		for _, filler := range fillers {
			require.ErrorIs(t, os.WriteFile(filler, make([]byte, 64*mib), 0o600), syscall.ENOSPC)
		}
		// Positions are never refused, so one of them meets the full disk.
		require.Eventually(t, func() bool {
			_ = js.Conn().Publish(fmt.Sprintf("$KV.millrace_kept.%d", time.Now().UnixNano()), make([]byte, 8<<10))
			return c.pods[0].node.serving.Load() != life
		}, patience, tick)

		c.awaitReady().stand(1)
		c.awaitRoom("senders are refused: other files take its room")
		for _, filler := range fillers {
			require.NoError(t, os.Remove(filler))
		}
		load.AwaitProgress()
		load.Stop(c.messages)
	}
}
