"""The names that CircuitPython 10.2.1 has. The web page imports this too, on MicroPython.

tests/firmware/test_firmware_web.py compares them with an emulated Pico's.
"""


def _names(text: str) -> set[str]:
    return set(text.split())


# A PC has modules of these names too, with much more in them.
STANDARD_MODULES = {
    "__future__": _names("annotations"),
    "array": _names("array"),
    "binascii": _names("a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "collections": _names("OrderedDict deque namedtuple"),
    "gc": _names("collect disable enable isenabled mem_alloc mem_free"),
    "hashlib": _names("new"),
    "io": _names("BytesIO IOBase StringIO open"),
    "json": _names("dump dumps load loads"),
    "math": _names("""
        acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf
        isnan ldexp log modf pi pow radians sin sqrt tan trunc
    """),
    "micropython": _names("const"),
    "os": _names("""
        chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname unlink
        urandom utime
    """),
    "random": _names("choice getrandbits randint random randrange seed uniform"),
    "re": _names("compile match search sub"),
    "struct": _names("calcsize pack pack_into unpack unpack_from"),
    "sys": _names("""
        argv byteorder exit implementation maxsize modules path platform stderr stdin stdout version
        version_info
    """),
    "time": _names("localtime mktime monotonic monotonic_ns sleep struct_time time"),
    "traceback": _names("format_exception print_exception"),
    "zlib": _names("decompress"),
}

# All the others that firmware for an RP2, an nRF or an ESP32 can be built with.
OTHER_MODULES = _names("""
    __main__ _asyncio _bleio _eve _pew _pixelmap _stage adafruit_bus_device adafruit_pixelbuf aesio
    alarm analogbufio analogio atexit audiobusio audiocore audiodelays audiofilters audiofreeverb
    audioio audiomixer audiomp3 audiopwmio audiospeed aurora_epaper bitbangio bitmapfilter
    bitmaptools bitops board builtins busdisplay busio canio codeop countio cyw43 digitalio
    displayio dotclockframebuffer dualbank epaperdisplay errno espcamera espidf espnow espulp
    floppyio fontio fourwire framebufferio frequencyio getpass gifio i2cdisplaybus i2cioexpander
    i2ctarget imagecapture ipaddress is31fl3741 jpegio keypad keypad_demux locale lvfontio max3421e
    mcp4822 mdns memorymap memorymonitor microcontroller mipidsi msgpack neopixel_write nvm
    onewireio paralleldisplaybus picodvi ps2io pulseio pwmio qrio qspibus rainbowio rclcpy rgbmatrix
    rotaryio rp2pio rtc sdcardio sdioio select sharpdisplay socketpool spitarget ssl storage
    supervisor synthio terminalio tilepalettemapper touchio ulab usb usb_cdc usb_hid usb_host
    usb_midi usb_video vectorio warnings watchdog wifi
""")

BUILT_INS = _names("""
    ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError
    EOFError Ellipsis Exception FutureWarning GeneratorExit ImportError IndentationError IndexError
    KeyError KeyboardInterrupt LookupError MemoryError NameError NotImplemented NotImplementedError
    OSError OverflowError ReloadException RuntimeError StopAsyncIteration StopIteration SyntaxError
    SystemExit TimeoutError TypeError UnicodeError ValueError Warning ZeroDivisionError abs all any
    bin bool bytearray bytes callable chr classmethod compile complex delattr dict dir divmod
    enumerate eval exec filter float frozenset getattr globals hasattr hash help hex id input int
    isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow
    print property range repr reversed round set setattr slice sorted staticmethod str sum super
    tuple type zip
""")

TYPES = (bytearray, bytes, dict, float, int, list, set, str, tuple)
# Of any of those types.
METHODS = _names("""
    add append bit_length center clear copy count decode difference difference_update discard encode
    endswith extend find format from_bytes fromhex fromkeys get hex index insert intersection
    intersection_update isalpha isdigit isdisjoint islower isspace issubset issuperset isupper items
    join keys lower lstrip move_to_end partition pop popitem remove replace reverse rfind rindex
    rpartition rsplit rstrip setdefault sort split splitlines startswith strip symmetric_difference
    symmetric_difference_update to_bytes union update upper values
""")
