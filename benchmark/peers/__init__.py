"""PyTorch and ONNX Runtime. Each job runs in a process of its own, which imports only what it needs."""
