package kafka

// Restart makes the calls of Share that follow count as those of a later process with the same PID.
func Restart() { processStart += "+" }
