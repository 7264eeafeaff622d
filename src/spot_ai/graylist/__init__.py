"""The gray list: its entries and shapes, its three layers, the matcher and the one confidence mapping."""
