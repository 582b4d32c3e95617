// Command rabbitmq runs the tests' RabbitMQ for demos, until it is interrupted. Once the broker serves,
// it prints the keys of a connection Secret, for kubectl's --from-env-file.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/millrace-dev/millrace/test/brokers"
)

func main() {
	address := flag.String("address", "127.0.0.1", "IP address to listen on")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	var program owner
	defer program.cleanUp()
	rabbit := brokers.RabbitMQ(&program, *address, brokers.WithStreams())
	fmt.Printf("uri=%s\nstreamUri=rabbitmq-stream://%s\nusername=%s\npassword=%s\n",
		rabbit.ManagementURL(), rabbit.StreamAddress, brokers.Username, brokers.Password)
	<-ctx.Done()
}

// owner takes the place of a test.
type owner struct{ cleanups []func() }

func (*owner) Helper()                           {}
func (*owner) Context() context.Context          { return context.Background() }
func (*owner) Errorf(format string, args ...any) { log.Printf(format, args...) }
func (o *owner) Cleanup(cleanup func())          { o.cleanups = append(o.cleanups, cleanup) }

func (o *owner) Fatalf(format string, args ...any) {
	o.Errorf(format, args...)
	o.FailNow()
}

func (o *owner) FailNow() {
	o.cleanUp()
	os.Exit(1)
}

func (o *owner) TempDir() string {
	directory, err := os.MkdirTemp("", "millrace-rabbitmq-")
	if err != nil {
		o.Fatalf("%v", err)
	}
	o.Cleanup(func() { _ = os.RemoveAll(directory) })
	return directory
}

func (o *owner) cleanUp() {
	for _, cleanup := range slices.Backward(o.cleanups) {
		cleanup()
	}
}
