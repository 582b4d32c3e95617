package brokers

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"

	"github.com/stretchr/testify/require"
)

// kafkaClusterID is any 16 bytes in base64.
const kafkaClusterID = "bWlsbHJhY2UtdGVzdGluZw"

// kafkaSettings leave what clients can see at Kafka's defaults, but for short sessions and quick rebalances.
const kafkaSettings = `controller.listener.names=CONTROLLER
inter.broker.listener.name=INTERNAL
offsets.topic.num.partitions=2
transaction.state.log.num.partitions=1
group.initial.rebalance.delay.ms=0
group.min.session.timeout.ms=1
num.network.threads=2
num.io.threads=4
background.threads=2
log.cleaner.dedupe.buffer.size=4194304
log.index.size.max.bytes=65536
`

// KafkaServer is one node of Apache Kafka. It keeps its records over a restart.
type KafkaServer struct {
	*Process

	// Address is host:port, and so is SASLAddress, which takes the account by SCRAM-SHA-512.
	Address, SASLAddress string
}

// Kafka starts a broker on the IP address that is its own controller. That takes 5 s or more, so tests should share one.
func Kafka(t Owner, address string) *KafkaServer {
	t.Helper()
	return KafkaCluster(t, address, 1)[0]
}

// KafkaCluster starts brokers whose node ids are their indexes. Several get a controller apart, so that any may be killed.
func KafkaCluster(t Owner, address string, size int) []*KafkaServer {
	t.Helper()
	controller, controllerID := hostPort(loopback, FreePort(t, loopback)), 0
	if size > 1 {
		controllerID = size
	}
	shared := kafkaSettings + fmt.Sprintf(`controller.quorum.voters=%d@%s
listener.security.protocol.map=CONTROLLER:PLAINTEXT,INTERNAL:PLAINTEXT,LOGIN:SASL_PLAINTEXT
listener.name.login.sasl.enabled.mechanisms=SCRAM-SHA-512
listener.name.login.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
offsets.topic.replication.factor=%d
transaction.state.log.replication.factor=%[3]d
transaction.state.log.min.isr=1
`, controllerID, controller, min(size, 3))
	if size > 1 {
		startKafkaNode(newProcess(t), shared+fmt.Sprintf("node.id=%d\nprocess.roles=controller\nlisteners=CONTROLLER://%s\n", controllerID, controller))
	}
	servers := make([]*KafkaServer, size)
	for id := range servers {
		s := &KafkaServer{Process: newProcess(t), Address: hostPort(address, FreePort(t, address)), SASLAddress: hostPort(address, FreePort(t, address))}
		roles, listeners := "broker", fmt.Sprintf("INTERNAL://%s,LOGIN://%s", s.Address, s.SASLAddress)
		if size == 1 {
			roles, listeners = roles+",controller", listeners+",CONTROLLER://"+controller
		}
		startKafkaNode(s.Process, shared+fmt.Sprintf("node.id=%d\nprocess.roles=%s\nlisteners=%s\n", id, roles, listeners))
		servers[id] = s
	}
	return servers
}

func startKafkaNode(p *Process, settings string) {
	p.t.Helper()
	// Tests are short, so the optimizing compiler and a concurrent collector would cost more than they save.
	java := []string{
		"java", "-Xmx384m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=" + p.directory,
		"-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info",
		"-cp", installed("kafka") + "/libs/*",
	}
	file := p.write("server.properties", settings+"log.dirs="+p.path("data")+"\n")
	format := exec.CommandContext(p.t.Context(), java[0], slices.Concat(java[1:], []string{
		"kafka.tools.StorageTool", "format", "--cluster-id", kafkaClusterID, "--config", file,
		"--add-scram", fmt.Sprintf("SCRAM-SHA-512=[name=%s,password=%s]", Username, Password),
	})...)
	output, err := format.CombinedOutput()
	require.NoError(p.t, err, "run hack/brokers to install Kafka: %s", output)
	p.command = slices.Concat(java, []string{"kafka.Kafka", file})
	p.isReady = func() bool { return strings.Contains(p.output(), "Kafka Server started") }
	p.Start()
	// A broker that shuts down in order would take seconds, and its data is about to go.
	p.t.Cleanup(p.Kill)
}

// EndWithProgram has the server killed, and its directory removed, once this program has ended in any way.
// It is for a server that outlasts the test that started it.
func (s *KafkaServer) EndWithProgram() {
	// The writing end stays open until this program ends: a bare descriptor has no finalizer.
	var pipe [2]int
	syscall.ForkLock.RLock()
	err := syscall.Pipe(pipe[:])
	syscall.CloseOnExec(pipe[0])
	syscall.CloseOnExec(pipe[1])
	syscall.ForkLock.RUnlock()
	require.NoError(s.t, err)
	input := os.NewFile(uintptr(pipe[0]), "pipe")
	defer input.Close()
	watcher := exec.Command("sh", "-c", `read -r _; kill -9 "$1"; sleep 1; rm -rf "$2"`, "sh", fmt.Sprint(s.running.Pid), s.directory) //nolint:noctx // It outlasts us.
	watcher.Stdin, watcher.SysProcAttr = input, &syscall.SysProcAttr{Setpgid: true}
	require.NoError(s.t, watcher.Start())
}
