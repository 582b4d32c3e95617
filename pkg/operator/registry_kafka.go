package operator

var kafkaControllers = []registration{}
