package runtime

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"k8s.io/client-go/rest"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/jobsink"
)

func newJobSinkCommand() *cobra.Command {
	options := jobsink.Options{Listen: ":8080", AdminListen: fmt.Sprintf(":%d", podstatus.ArgoPort), TapPort: tapapi.Port}
	cmd := newProcess("job-sink", "Create a Job for each event of a namespace's JobSinks", func(ctx context.Context, _ io.Writer) error {
		config, err := rest.InClusterConfig()
		if err != nil {
			return err
		}
		return jobsink.Run(ctx, config, options)
	})
	requireFlag(cmd, &options.Namespace, "namespace", "the namespace of the JobSinks")
	requireFlag(cmd, &options.ServiceURL, "service-url", "the Service that must answer before they are reported ready")
	return cmd
}
