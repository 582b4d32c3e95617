package procfs

import "strings"

// Connections counts the sockets that the process holds open, its listeners among them.
func (p Process) Connections() (count int, err error) {
	targets, err := p.proc.FileDescriptorTargets()
	for _, target := range targets {
		if strings.HasPrefix(target, "socket:") {
			count++
		}
	}
	return count, err
}
